import type { Mode } from "@salient/ecs-core";
import type { VNode } from "preact";
import { levelsOf } from "../../new-match/levels.ts";
import { Button, Select } from "../../ui/index.ts";

export function optionsOf<Value extends string | number>(
  values: readonly Value[],
): { value: Value; label: string }[] {
  return values.map((value) => ({ value, label: String(value) }));
}

interface BotChoiceProps {
  readonly mode: Mode;
  readonly label: string;
  readonly value: string;
  onChange(level: string): void;
}

export function BotChoice({ mode, ...rest }: BotChoiceProps): VNode {
  return <Select {...rest} options={optionsOf(levelsOf(mode))} />;
}

interface RunButtonProps {
  readonly isRunning: boolean;
  readonly disabled?: boolean;
  onRun(): void;
  onCancel(): void;
}

export function RunButton({ isRunning, disabled, onRun, onCancel }: RunButtonProps): VNode {
  return (
    <Button
      variant={isRunning ? "plain" : "primary"}
      icon={isRunning ? "close" : "chart"}
      disabled={disabled && !isRunning}
      onClick={isRunning ? onCancel : onRun}
    >
      {isRunning ? "Cancel" : "Run"}
    </Button>
  );
}
