import { traitsOf } from "@salient/ecs-core";
import { Checkbox } from "@salient/shell";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { compileRules } from "../../compile-rules.ts";
import type { TerritoryTables } from "../../schema/tables.ts";
import { showsHints } from "../coach/lesson-context.ts";
import { Fighting, Goal, Growing, TeamsAndFog } from "./basics.tsx";
import { Controls } from "./controls.tsx";
import { CounterChart, Figures } from "./figures.tsx";

/** The reference. Every figure comes from the active tables. */
export function HowToPlay({ tables }: { readonly tables: TerritoryTables }): VNode {
  const rules = useMemo(() => compileRules(tables), [tables]);
  const book = { rules, traits: traitsOf(rules) };
  return (
    <>
      <Goal {...book} />
      <CounterChart tables={tables} {...book} />
      <Growing {...book} />
      <Fighting {...book} />
      <TeamsAndFog />
      <Figures tables={tables} {...book} />
      <Controls rules={rules} />
      <Checkbox
        label="Show hints at the start of a match"
        value={showsHints.value}
        onChange={(isOn) => {
          showsHints.value = isOn;
        }}
      />
    </>
  );
}
