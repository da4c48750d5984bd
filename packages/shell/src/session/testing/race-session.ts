import { vi } from "vitest";
import { createRace, raceConfig } from "../../../../ecs-core/src/testing/race.ts";
import { LocalSession } from "../local-session.ts";
import { createThinker } from "../thinker.ts";

export const run = (by) => ({ order: "run", by });

/** Lets time pass, and the promises on the way settle. */
export const pass = (ms = 0) => vi.advanceTimersByTimeAsync(ms);

/** A presenter that logs its calls, and takes `animationMs` to play a turn. */
export function fakeBoard(animationMs = 0) {
  const log = [];
  return {
    log,
    show: (world) => log.push(`show ${world.turnsPlayed}: ${world.state.energy}`),
    async play(world) {
      log.push(`play ${world.turnsPlayed}`);
      if (animationMs > 0) await new Promise((resolve) => setTimeout(resolve, animationMs));
    },
  };
}

/** A local race with a board attached. */
export function startRace({
  turns,
  seats = ["human", "easy"],
  script,
  animationMs,
  ...options
} = {}) {
  const mode = options.mode ?? createRace(turns);
  const reports = [];
  const session = new LocalSession({
    mode,
    from: { config: raceConfig, seats, script },
    thinker: createThinker(mode, raceConfig),
    report: (message) => reports.push(message),
    ...options,
  });
  const board = options.board ?? fakeBoard(animationMs);
  const detach = session.present(board);
  const turnsPlayed = () => session.view.value.world.turnsPlayed;
  return { mode, session, board, reports, detach, turnsPlayed };
}
