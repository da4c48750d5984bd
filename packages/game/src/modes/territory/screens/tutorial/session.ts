import { LocalSession, type LocalSessionOptions, type Thinker } from "@salient/shell";
import { territoryMode as mode } from "../../mode.ts";
import { TURN_MS } from "../../pace.ts";
import { tutorialConfig } from "./config.ts";

/** The lesson would not hold if the enemy fought back. */
const SLEEPER: Thinker = {
  decide: async () => ({ orders: [], memory: null }),
  dispose(): void {},
};
/** There is nothing to think about between the steps. */
const SPEED = 2;

export function createTutorialSession(report: LocalSessionOptions["report"]): LocalSession {
  const from = { config: tutorialConfig(), seats: ["human", "easy"] } as const;
  const session = new LocalSession({ mode, from, thinker: SLEEPER, turnMs: TURN_MS, report });
  session.clock?.setSpeed(SPEED);
  return session;
}
