import { hashJson, type JsonObject, type Mode } from "@salient/ecs-core";
import { applyMods, DEFAULT_SEED, planSeries, type UsableMods } from "@salient/runtime";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Select } from "../../ui/index.ts";
import { titleOf } from "../mod-stack.ts";
import { BotChoice, optionsOf, RunButton } from "./controls.tsx";
import { runsOf } from "./runs.ts";
import { startTrial, type Trial } from "./trial.ts";
import { TrialView } from "./trial-view.tsx";

const GAMES = [4, 20, 100, 500, 2000];

/** Measures the active mods beside the plain rules, on the same seeds. */
export function MatchesView({
  mode,
  stack,
}: {
  readonly mode: Mode;
  readonly stack: UsableMods;
}): VNode {
  const [bots, setBots] = useState<readonly string[]>(["normal", "normal"]);
  const [games, setGames] = useState(GAMES[1]);
  const kept = runsOf(mode).trials;
  const trials = kept.value;
  const start = (title: string, tables: JsonObject): Trial =>
    startTrial(title, mode, planSeries(mode, { tables, bots, games, firstSeed: DEFAULT_SEED }));
  const baseName = (stack.ruleset && mode.rulesets?.[stack.ruleset].name) || "Defaults";
  const run = (): void => {
    const modded =
      stack.used.length > 0 ? [start(stack.used.map(titleOf).join(" + "), stack.tables)] : [];
    kept.value = [...modded, start(baseName, applyMods(mode, [], stack.ruleset))];
  };
  const cancel = (): void => {
    for (const trial of trials) trial.cancel();
  };
  const isRunning = trials.some(({ findings }) => findings.value.isRunning);
  const isStale = trials.length > 0 && hashJson(trials[0].series.tables) !== hashJson(stack.tables);
  return (
    <>
      <p class="muted">
        Bots play with your active mods and without them, on the same seeds, swapping seats from
        game to game.
      </p>
      <div class="lab-controls">
        {["First bot", "Second bot"].map((label, index) => (
          <BotChoice
            key={label}
            {...{ mode, label }}
            value={bots[index]}
            onChange={(level) => setBots(bots.with(index, level))}
          />
        ))}
        <Select
          label="Games"
          value={games}
          options={optionsOf(GAMES)}
          onChange={(count) => setGames(count)}
        />
        <RunButton isRunning={isRunning} onRun={run} onCancel={cancel} />
      </div>
      {isStale && <p class="lab-note">The mods have changed since this run.</p>}
      <div class="lab-trials">
        {trials.map((trial) => (
          <TrialView key={trial} trial={trial} />
        ))}
      </div>
    </>
  );
}
