import type { Mode } from "@salient/ecs-core";
import type { ComponentChildren } from "preact";
import { Segmented } from "../ui/index.ts";

interface RulesetChoiceProps {
  readonly mode: Mode;
  readonly value: string | undefined;
  /** Leaves out the label and the description, to fit a toolbar. */
  readonly isCompact?: boolean;
  onChange(ruleset: string): void;
}

/** Nothing, in a game that has no rule sets to choose from. */
export function RulesetChoice({
  mode,
  value,
  isCompact,
  onChange,
}: RulesetChoiceProps): ComponentChildren {
  const { rulesets = {} } = mode;
  const options = Object.entries(rulesets).map(([id, { name }]) => ({ value: id, label: name }));
  if (value === undefined || options.length < 2) return null;
  return (
    <Segmented
      label="Rule set"
      hideLabel={isCompact}
      hint={!isCompact && rulesets[value].description}
      {...{ value, options, onChange }}
    />
  );
}
