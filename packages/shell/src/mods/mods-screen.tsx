import type { Mode } from "@salient/ecs-core";
import { defaultModeId } from "@salient/runtime";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Await } from "../await.tsx";
import { catalogue } from "../catalogue.ts";
import { type Route, rewriteAddress } from "../router.ts";
import { Page, Select } from "../ui/index.ts";
import { ModEditor } from "./editor/mod-editor.tsx";
import { Examples } from "./examples.tsx";
import { Importer } from "./importer.tsx";
import { ModList } from "./mod-list.tsx";
import { applyStack, modsOf } from "./mod-stack.ts";
import { PlayPanel } from "./play-panel.tsx";
import { loadServedMods } from "./served.ts";
import { SharedMods } from "./shared-mods.tsx";
import "./mods.css";

/** `#/mods/MODE` is the workshop. With `?mod=…&seed=…` it is a shared mod. */
export function ModsScreen({ route }: { readonly route: Route }): VNode {
  if (route.query.has("mod")) return <SharedMods route={route} />;
  return (
    <Await load={loadModes}>
      {(modes) => <Workshop modes={modes} first={route.path[0] ?? defaultModeId()} />}
    </Await>
  );
}

async function loadModes(): Promise<Mode[]> {
  const [modes] = await Promise.all([
    Promise.all(catalogue().map((card) => card.loadMode())),
    loadServedMods(),
  ]);
  return modes;
}

function Workshop({
  modes,
  first,
}: {
  readonly modes: readonly Mode[];
  readonly first: string;
}): VNode {
  const [choice, setChoice] = useState<{ modeId: string; name?: string }>({ modeId: first });
  const mode = modes.find(({ id }) => id === choice.modeId) ?? modes[0];
  const mods = modsOf(mode.id);
  const selected = mods.find(({ name }) => name === choice.name) ?? mods.at(-1);
  const stack = useMemo(
    () => applyStack(mode, mods),
    [mode, JSON.stringify(mods.map(({ own, served }) => own ?? served))],
  );
  const open = (modeId: string, name?: string): void => {
    setChoice({ modeId, name });
    rewriteAddress(`/mods/${modeId}`);
  };
  const select = (name: string): void => open(mode.id, name);
  const games = modes.map(({ id, name }) => ({ value: id, label: name }));
  const actions = (
    <>
      <Select label="Game" hideLabel value={mode.id} options={games} onChange={open} />
      <Importer onAdded={open} />
    </>
  );
  return (
    <Page title="Mods" actions={actions}>
      <div class="mods">
        <ModList {...{ mode, mods, selected }} problems={stack.problems} onSelect={select} />
        <PlayPanel mode={mode} used={stack.used} />
        <ModEditor key={mode.id} {...{ mode, mods, selected, stack }} onSelect={select} />
        <Examples mode={mode} onAdded={select} />
      </div>
    </Page>
  );
}
