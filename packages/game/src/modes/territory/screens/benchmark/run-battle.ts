import { TerritoryBoard } from "../../board/territory-board.ts";
import { type BattleChoice, EndlessBattle } from "./endless-battle.ts";
import figures from "./figures.json" with { type: "json" };
import { Meter } from "./meter.ts";

export interface Readings {
  readonly side: number;
  readonly turn: number;
  readonly alive: number;
  readonly turnMs: Meter;
  /** Copying the position for the board, once a turn. */
  readonly copyMs: Meter;
  readonly frameMs: Meter;
  readonly drawCalls: Meter;
}

/** Plays and draws the battle until `signal` aborts, and reports after each turn. */
export async function runBattle(
  host: HTMLElement,
  choice: BattleChoice,
  signal: AbortSignal,
  onTurn: (readings: Readings) => void,
): Promise<void> {
  const battle = new EndlessBattle(choice);
  const { world } = battle;
  const board = await TerritoryBoard.create(host, battle.tables, world);
  const meters = {
    turnMs: new Meter(),
    copyMs: new Meter(),
    frameMs: new Meter(),
    drawCalls: new Meter(),
  };
  let nextTurnAt = 0;
  while (!signal.aborted) {
    if (performance.now() >= nextTurnAt) {
      nextTurnAt = performance.now() + figures.turnMs;
      meters.turnMs.time(() => battle.playTurn());
      meters.copyMs.time(() => board.show(world));
      onTurn({
        side: world.grid.width,
        turn: world.turnsPlayed,
        alive: world.index.unitCount,
        ...meters,
      });
    }
    // A board at rest draws nothing, and here every frame is to be measured.
    board.stage.draw();
    meters.frameMs.add(board.stage.stats.scriptMs);
    meters.drawCalls.add(board.stage.stats.drawCalls);
    await new Promise(requestAnimationFrame);
  }
  board.destroy();
}
