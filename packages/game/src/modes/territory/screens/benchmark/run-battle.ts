import { TerritoryBoard } from "../../board/territory-board.ts";
import { SYSTEMS } from "../../mode.ts";
import { type BattleChoice, EndlessBattle } from "./endless-battle.ts";
import figures from "./figures.json" with { type: "json" };
import { Meter } from "./meter.ts";

export interface Readings {
  readonly side: number;
  readonly turn: number;
  readonly alive: number;
  readonly turnMs: Meter;
  readonly systemMs: ReadonlyMap<string, Meter>;
  /** Copying the position for the board and planning its animation, once a turn. */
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
  // The first step takes orders, and this battle has none.
  const systems = battle.timed.times.slice(1);
  // A build shortens the names of functions.
  const names = Object.keys(SYSTEMS);
  const meters = {
    turnMs: new Meter(),
    systemMs: new Map(names.map((name) => [name, new Meter()])),
    copyMs: new Meter(),
    frameMs: new Meter(),
    drawCalls: new Meter(),
  };
  let nextTurnAt = 0;
  while (!signal.aborted) {
    if (performance.now() >= nextTurnAt) {
      nextTurnAt = performance.now() + figures.turnMs;
      if (battle.renew()) board.show(world);
      const events = meters.turnMs.time(() => battle.playTurn());
      for (const [index, system] of systems.entries()) {
        meters.systemMs.get(names[index])?.add(system.time);
        system.time = 0;
      }
      void meters.copyMs.time(() => board.playTurn(world, events, figures.turnMs));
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
