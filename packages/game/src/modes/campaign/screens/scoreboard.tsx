import { Button, SideBadge, storedSignal, useMatchActions } from "@salient/shell";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { PLAYER } from "../rules/world.ts";
import type { Controls } from "./controls.ts";
import { playerName } from "./words.ts";

export const bestScore = storedSignal("campaign.best-score", (stored) =>
  typeof stored === "number" && stored > 0 ? stored : 0,
);

/** Both scores, above the buttons that start, save and load a game. */
export function Scoreboard({
  controls: { session, shown },
}: {
  readonly controls: Controls;
}): VNode {
  const { newGame, save, load } = useMatchActions();
  const scores = shown.value.scores.map(Math.floor);
  const isOwnScore = session.kind === "local" && session.seats[PLAYER] === "human";
  useEffect(() => {
    if (isOwnScore) bestScore.value = Math.max(bestScore.peek(), scores[PLAYER]);
  }, [isOwnScore, scores[PLAYER]]);
  return (
    <section class="campaign-scoreboard" aria-label="Scores">
      <dl>
        {scores.map((score, side) => (
          <div key={side}>
            <dt>
              <SideBadge player={side}>{playerName(side)}</SideBadge>
            </dt>
            <dd class="figure">{score}</dd>
          </div>
        ))}
        <div class="campaign-best">
          <dt>Best score</dt>
          <dd class="figure">{bestScore.value}</dd>
        </div>
      </dl>
      <div class="campaign-buttons">
        {newGame && <Button onClick={newGame}>New Game</Button>}
        {save && <Button onClick={save}>Save Game</Button>}
        {load && <Button onClick={load}>Load Game</Button>}
      </div>
    </section>
  );
}
