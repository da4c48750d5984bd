import { BOT_LEVELS, type BotLevel, hashJson, type JsonObject, type Mode } from "@salient/ecs-core";
import { applyMods, DEFAULT_SEED, planSeries, type UsableMods } from "@salient/runtime";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button, Select } from "../../ui/index.ts";
import { titleOf } from "../mod-stack.ts";
import { startTrial, type Trial } from "./trial.ts";
import { TrialView } from "./trial-view.tsx";
import "./lab.css";

const LEVELS = BOT_LEVELS.map((level) => ({ value: level, label: level }));
const GAMES = [4, 20, 100, 500, 2000].map((count) => ({ value: count, label: String(count) }));

/** Measures the active mods beside the defaults, on the same seeds. */
export function LabView({
  mode,
  stack,
}: {
  readonly mode: Mode;
  readonly stack: UsableMods;
}): VNode {
  const [bots, setBots] = useState<readonly BotLevel[]>(["normal", "normal"]);
  const [games, setGames] = useState(GAMES[1].value);
  const [trials, setTrials] = useState<readonly Trial[]>([]);
  const cancel = (): void => {
    for (const trial of trials) trial.cancel();
  };
  useEffect(() => cancel, [trials]);
  const start = (title: string, tables: JsonObject): Trial =>
    startTrial(title, mode, planSeries(mode, { tables, bots, games, firstSeed: DEFAULT_SEED }));
  const baseName = (stack.ruleset && mode.rulesets?.[stack.ruleset].name) || "Defaults";
  const run = (): void => {
    const modded =
      stack.used.length > 0 ? [start(stack.used.map(titleOf).join(" + "), stack.tables)] : [];
    setTrials([...modded, start(baseName, applyMods(mode, [], stack.ruleset))]);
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
          options={LEVELS}
          onChange={(level) => setBots(bots.with(0, level))}
        />
        <Select
          label="Second bot"
          value={bots[1]}
          options={LEVELS}
          onChange={(level) => setBots(bots.with(1, level))}
        />
        <Select label="Games" value={games} options={GAMES} onChange={(count) => setGames(count)} />
        <Button
          variant={isRunning ? "plain" : "primary"}
          icon={isRunning ? "close" : "chart"}
          onClick={isRunning ? cancel : run}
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
