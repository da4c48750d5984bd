import scales from "virtual:icon/scales";
import { BOT_LEVELS, type BotLevel } from "@salient/ecs-core";
import { Alert, Button, Segmented, SideBadge, sideColour } from "@salient/shell";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Fairness, judge } from "../../../editor/fairness.ts";
import { playersOf } from "../../../editor/map-file.ts";
import { nameOf } from "../../../name-of.ts";
import { counted, listed, playerName } from "../../words.ts";
import type { Editor } from "../state/editor.ts";
import type { Run } from "../state/trial.ts";
import { matchOf } from "../state/ways-out.ts";

const MATCH_COUNTS = [20, 50, 200];
const PERCENT = new Intl.NumberFormat("en-GB", { style: "percent" });

export function FairnessPanel({ editor }: { readonly editor: Editor }): VNode {
  const [level, setLevel] = useState<BotLevel>("normal");
  const [planned, setPlanned] = useState(MATCH_COUNTS[0]);
  const { trial } = editor;
  const run = trial.run.value;
  const start = (): void => {
    const match = matchOf(editor);
    if (match)
      void trial.start(
        editor.draft.peek(),
        { config: match.config, script: match.script, level },
        planned,
      );
  };
  return (
    <section class="stack">
      <h2>Is it fair?</h2>
      {!run && <p class="muted">The same bot takes every seat, so only the map can favour one.</p>}
      <Segmented
        label="Bots"
        value={level}
        options={BOT_LEVELS.map((value) => ({ value, label: nameOf(value, {}) }))}
        onChange={(chosen) => setLevel(chosen)}
      />
      <Segmented
        label="Matches"
        value={planned}
        options={MATCH_COUNTS.map((value) => ({ value, label: `${value}` }))}
        onChange={(count) => setPlanned(count)}
      />
      <Button
        variant={run?.isRunning ? "plain" : "primary"}
        icon={run?.isRunning ? "pause" : scales}
        onClick={run?.isRunning ? () => trial.stop() : start}
      >
        {run?.isRunning ? `Stop, at ${run.results.length} of ${run.planned}` : "Let the bots play"}
      </Button>
      {run?.fault && <Alert>{run.fault}</Alert>}
      {run && run.results.length > 0 && (
        <Results run={run} isStale={run.draft.text !== editor.draft.value.text} />
      )}
    </section>
  );
}

function Results({
  run: { draft, results, isRunning },
  isStale,
}: {
  readonly run: Run;
  readonly isStale: boolean;
}): VNode {
  const fairness = judge(
    results,
    playersOf(draft.value).map(({ team }) => team),
  );
  const turns = results.reduce((sum, result) => sum + result.turns, 0) / results.length;
  return (
    <>
      <p class="editor-verdict" role="status">
        {!isRunning && verdictOf(fairness, results.length)}
        {isStale && " The map has changed since."}
      </p>
      <table class="editor-rates" aria-label="Wins by seat">
        <tbody>
          {fairness.seats.map(({ wins, rate, low, high }, seat) => (
            <tr key={seat}>
              <th scope="row">
                <SideBadge player={seat}>{playerName(seat)}</SideBadge>
              </th>
              <td>
                <svg
                  viewBox="0 0 1 1"
                  preserveAspectRatio="none"
                  role="img"
                  aria-label={`Between ${PERCENT.format(low)} and ${PERCENT.format(high)}`}
                >
                  <rect width={rate} height={1} fill={sideColour(seat)} />
                  <path d={`M${low} .2v.6m0-.3H${high}m0-.3v.6`} />
                </svg>
              </td>
              <td class="figure">{PERCENT.format(rate)}</td>
              <td class="muted">{counted(wins, "win")}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="muted">
        {counted(fairness.draws, "draw")}, and {counted(Math.round(turns), "turn")} a match. Each
        white line is a 95% interval. The map is red where most units fell.
      </p>
    </>
  );
}

function verdictOf({ favoured, draws }: Fairness, played: number): string {
  if (draws === played) return "Nobody won a match.";
  if (favoured.length > 0) return `The map favours ${listed(favoured.map(playerName))}.`;
  return `No seat is clearly ahead after ${played} ${played === 1 ? "match" : "matches"}.`;
}
