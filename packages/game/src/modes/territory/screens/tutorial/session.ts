import { LocalSession, type LocalSessionOptions, type Thinker } from "@salient/shell";
import { territoryMode as mode } from "../../mode.ts";
import { TURN_MS } from "../../pace.ts";
import setup from "./setup.json" with { type: "json" };

/** The lesson would not hold if the enemy fought back. */
const SLEEPER: Thinker = {
  decide: async () => ({ orders: [], memory: null }),
  dispose(): void {},
};
/** There is nothing to think about between the steps. */
const SPEED = 2;

/** The tutorial's match, always on the default tables. */
export function createTutorialSession(report: LocalSessionOptions["report"]): LocalSession {
  const tables = mode.schemas.tables.parse(mode.defaultTables);
  const config = { tables, setup: mode.schemas.setup.parse(setup), seed: 1 };
  const from = { config, seats: ["human", "easy"] } as const;
  const session = new LocalSession({ mode, from, thinker: SLEEPER, turnMs: TURN_MS, report });
  session.clock?.setSpeed(SPEED);
  return session;
}
