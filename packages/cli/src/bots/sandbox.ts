import {
  type BotTurn,
  createBotRunner,
  type Json,
  type MatchConfig,
  type Mode,
  type ModeTypes,
  type Snapshot,
} from "@salient/ecs-core";

/** Gives what one of the mode's own bots would get: the player's view, with dice of its own. */
export function sandbox(
  mode: Mode,
  config: MatchConfig,
  player: number,
): (snapshot: Snapshot, memory: Json) => BotTurn<ModeTypes> {
  const runBot = createBotRunner(mode, config);
  return (snapshot, memory) => {
    const given: BotTurn<ModeTypes>[] = [];
    const decide = (turn: BotTurn<ModeTypes>): { orders: []; memory: null } => {
      given.push(turn);
      return { orders: [], memory: null };
    };
    runBot({ decide }, snapshot, player, memory);
    return given[0];
  };
}
