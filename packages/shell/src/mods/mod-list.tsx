import type { Mode } from "@salient/ecs-core";
import type { UsableMods } from "@salient/runtime";
import type { VNode } from "preact";
import { Button, classes, IconButton, Panel } from "../ui/index.ts";
import { addMod, blankMod, swapMods } from "./library.ts";
import { fileNameOf, namedRuleset, type StackedMod, switchMod, titleOf } from "./mod-stack.ts";

interface ModListProps {
  readonly mode: Mode;
  readonly mods: readonly StackedMod[];
  readonly selected?: StackedMod;
  readonly stack: UsableMods;
  onSelect(name: string): void;
}

export function ModList({ mode, mods, selected, stack, onSelect }: ModListProps): VNode {
  const create = (): void => {
    const { name, content } = blankMod(mode);
    onSelect(addMod(name, mode.id, content));
  };
  const hint =
    mods.length === 0
      ? "None yet. Change any figure to begin one, add an example, or drop a mod or a scenario here."
      : "Those that are ticked apply to new matches, from the top down.";
  return (
    <Panel
      title="Your mods"
      class="mods-list"
      actions={
        <Button size="small" icon="plus" onClick={create}>
          New
        </Button>
      }
    >
      <ol>
        {mods.map((mod, index) => (
          <li key={mod.name} class={classes(mod === selected && "is-selected")}>
            <input
              type="checkbox"
              aria-label={`Use ${titleOf(mod)}`}
              checked={mod.isOn}
              onChange={() => switchMod(mod, !mod.isOn)}
            />
            <button
              type="button"
              class="mods-title"
              aria-current={mod === selected}
              onClick={() => onSelect(mod.name)}
            >
              <strong>{titleOf(mod)}</strong>
              {stack.problems.some(({ file }) => file === mod.name) ? (
                <small class="mods-fault">{whySetAside(mode, mod, stack)}</small>
              ) : (
                <small class="muted">{sourceLine(mod)}</small>
              )}
            </button>
            {mods.length > 1 && <Move mod={mod} to={mods[index - 1]} way="up" />}
            {mods.length > 1 && <Move mod={mod} to={mods[index + 1]} way="down" />}
          </li>
        ))}
      </ol>
      <p class="muted">{hint}</p>
    </Panel>
  );
}

function sourceLine(mod: StackedMod): string {
  if (mod.served) return `${mod.name}, on your disk`;
  return mod.own?.copyOf ? `A copy of ${mod.own.copyOf}` : fileNameOf(mod);
}

function whySetAside(mode: Mode, mod: StackedMod, { ruleset }: UsableMods): string {
  const named = namedRuleset(mode, mod);
  return named && named !== ruleset ? `Only for ${mode.rulesets?.[named].name}` : "Set aside";
}

function Move(props: {
  readonly mod: StackedMod;
  readonly to?: StackedMod;
  readonly way: "up" | "down";
}): VNode {
  const [from, to] = [props.mod.own, props.to?.own];
  return (
    <IconButton
      icon={props.way}
      label={`Move ${titleOf(props.mod)} ${props.way}`}
      size="small"
      variant="ghost"
      disabled={!from || !to}
      onClick={() => from && to && swapMods(from, to)}
    />
  );
}
