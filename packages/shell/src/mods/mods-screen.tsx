import type { Mode } from "@salient/ecs-core";
import { defaultModeId, findRuleset, rulesetIds } from "@salient/runtime";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Await } from "../await.tsx";
import { cardOf, catalogue } from "../catalogue.ts";
import { RulesetChoice } from "../new-match/ruleset-choice.tsx";
import { type Route, rewriteAddress, withQuery } from "../router.ts";
import { Page, Select } from "../ui/index.ts";
import { ReplaceDialog } from "./arrivals.tsx";
import { ModEditor } from "./editor/mod-editor.tsx";
import { Examples } from "./examples.tsx";
import { Importer } from "./importer.tsx";
import { ModList } from "./mod-list.tsx";
import { applyStack, homeRuleset, modsOf, namedRuleset } from "./mod-stack.ts";
import { PlayPanel } from "./play-panel.tsx";
import { loadServedMods } from "./served.ts";
import { SharedMods } from "./shared-mods.tsx";
import "./mods.css";

/** `#/mods/MODE` is the workshop. With `?mod=…&seed=…` it is a shared mod. */
export function ModsScreen({ route }: { readonly route: Route }): VNode {
  if (route.query.has("mod")) return <SharedMods route={route} />;
  return <Await load={loadModes}>{(modes) => <Workshop modes={modes} route={route} />}</Await>;
}

async function loadModes(): Promise<Mode[]> {
  const [modes] = await Promise.all([
    Promise.all(catalogue().map((card) => card.loadMode())),
    loadServedMods(),
  ]);
  return modes;
}

/** What the workshop shows. */
interface Choice {
  readonly mode: Mode;
  readonly ruleset?: string;
  /** The mod in the editor; by default, the last. */
  readonly name?: string;
}

function Workshop({
  modes,
  route,
}: {
  readonly modes: readonly Mode[];
  readonly route: Route;
}): VNode {
  const modeWith = (id: string): Mode => modes.find((mode) => mode.id === id) ?? modes[0];
  const [choice, setChoice] = useState(() =>
    firstChoice(modeWith(route.path[0] ?? defaultModeId()), route.query.get("ruleset")),
  );
  const { mode, ruleset } = choice;
  const mods = modsOf(mode.id);
  const selected = mods.find(({ name }) => name === choice.name) ?? mods.at(-1);
  const stack = useMemo(
    () => applyStack(mode, mods, ruleset, "quick"),
    [mode, ruleset, JSON.stringify(mods.map(({ own, served }) => own ?? served))],
  );
  const show = (next: Choice): void => {
    setChoice(next);
    rewriteAddress(withQuery(`/mods/${next.mode.id}`, { ruleset: next.ruleset }));
  };
  const select = (name: string): void => show(withMod(choice, name));
  const showAdded = (modeId: string, name: string): void => {
    const isAlone = modsOf(modeId).every((mod) => mod.name === name || !mod.isOn);
    show(withMod(modeId === mode.id && !isAlone ? choice : firstChoice(modeWith(modeId)), name));
  };
  const games = modes.map(({ id, name }) => ({ value: id, label: name }));
  const actions = (
    <>
      <Select
        label="Game"
        hideLabel
        value={mode.id}
        options={games}
        onChange={(id) => show(firstChoice(modeWith(id)))}
      />
      <RulesetChoice
        isCompact
        mode={mode}
        value={ruleset}
        onChange={(chosen) => show({ ...choice, ruleset: chosen })}
      />
      <Importer mode={mode} ruleset={ruleset} onAdded={showAdded} />
    </>
  );
  return (
    <Page title="Mods" actions={actions}>
      <div class="mods">
        <ModList {...{ mode, mods, selected, stack }} onSelect={select} />
        <PlayPanel {...{ mode, mods, stack }} />
        <ModEditor key={mode.id} {...{ mode, mods, selected, ruleset, stack }} onSelect={select} />
        <Examples mode={mode} onAdded={(name) => showAdded(mode.id, name)} />
      </div>
      <ReplaceDialog onAdded={showAdded} />
    </Page>
  );
}

/** Unless a rule set is asked for: that of the last active mod, or else of a quick match. */
function firstChoice(mode: Mode, asked?: string | null): Choice {
  const last = modsOf(mode.id).findLast(({ isOn }) => isOn);
  const usual = last ? homeRuleset(mode, last) : cardOf(mode.id).quickRuleset;
  return { mode, ruleset: findRuleset(mode, asked) ?? usual ?? rulesetIds(mode).at(0) };
}

/** A mod that names a rule set is shown on that one. */
function withMod({ mode, ruleset }: Choice, name: string): Choice {
  const mod = modsOf(mode.id).find((candidate) => candidate.name === name);
  return { mode, name, ruleset: (mod && namedRuleset(mode, mod)) ?? ruleset };
}
