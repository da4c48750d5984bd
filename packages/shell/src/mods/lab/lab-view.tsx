import { signal } from "@preact/signals";
import { hashJson, type JsonObject, type Mode } from "@salient/ecs-core";
import { applyMods, DEFAULT_SEED, planSeries, type UsableMods } from "@salient/runtime";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { levelsOf } from "../../new-match/levels.ts";
import { Button, Select } from "../../ui/index.ts";
import { titleOf } from "../mod-stack.ts";
import { startTrial, type Trial } from "./trial.ts";
import { TrialView } from "./trial-view.tsx";
import "./lab.css";

const GAMES = [4, 20, 100, 500, 2000].map((count) => ({ value: count, label: String(count) }));

/** Each game's last run. It outlives the screen, so that one can play a match and come back. */
const trialsByMode = signal<ReadonlyMap<string, readonly Trial[]>>(new Map());

/** Stops a game's run, and keeps what it has found. */
export function stopTrials(mode: Mode): void {
  for (const trial of trialsByMode.peek().get(mode.id) ?? []) trial.cancel();
}

/** Measures the active mods beside the defaults, on the same seeds. */
export function LabView({
  mode,
  stack,
}: {
  readonly mode: Mode;
  readonly stack: UsableMods;
}): VNode {
  const [bots, setBots] = useState<readonly string[]>(["normal", "normal"]);
  const [games, setGames] = useState(GAMES[1].value);
  const levels = levelsOf(mode).map((level) => ({ value: level, label: level }));
  const trials = trialsByMode.value.get(mode.id) ?? [];
  const start = (title: string, tables: JsonObject): Trial =>
    startTrial(title, mode, planSeries(mode, { tables, bots, games, firstSeed: DEFAULT_SEED }));
  const baseName = (stack.ruleset && mode.rulesets?.[stack.ruleset].name) || "Defaults";
  const run = (): void => {
    const modded =
      stack.used.length > 0 ? [start(stack.used.map(titleOf).join(" + "), stack.tables)] : [];
    const plain = start(baseName, applyMods(mode, [], stack.ruleset));
    trialsByMode.value = new Map(trialsByMode.value).set(mode.id, [...modded, plain]);
  };
  const isRunning = trials.some(({ findings }) => findings.value.isRunning);
  const isStale = trials.length > 0 && hashJson(trials[0].series.tables) !== hashJson(stack.tables);
  return (
    <div class="stack">
      <p class="muted">
        Bots play your active mods and the defaults on the same seeds, swapping seats from game to
        game.
      </p>
      <div class="lab-controls">
        <Select
          label="First bot"
          value={bots[0]}
          options={levels}
          onChange={(level) => setBots(bots.with(0, level))}
        />
        <Select
          label="Second bot"
          value={bots[1]}
          options={levels}
          onChange={(level) => setBots(bots.with(1, level))}
        />
        <Select label="Games" value={games} options={GAMES} onChange={(count) => setGames(count)} />
        <Button
          variant={isRunning ? "plain" : "primary"}
          icon={isRunning ? "close" : "chart"}
          onClick={isRunning ? () => stopTrials(mode) : run}
        >
          {isRunning ? "Cancel" : "Run"}
        </Button>
      </div>
      {isStale && <p class="lab-stale">The mods have changed since this run.</p>}
      <div class="lab-trials">
        {trials.map((trial) => (
          <TrialView key={trial} trial={trial} />
        ))}
      </div>
    </div>
  );
}
