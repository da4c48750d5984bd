// Who is with whom. A spectator, whose player is `null`, has no friends.
import { areAllies, type Battlefield, type Entity, NOBODY } from "@salient/ecs-core";
import { listed, playerName } from "../words.ts";

/** Whether `owner` is the player or an ally. */
export function isFriend(world: Battlefield, player: number | null, owner: number): boolean {
  return player !== null && areAllies(world, player, owner);
}

export function isEnemy(world: Battlefield, player: number | null, owner: number): boolean {
  return owner !== NOBODY && !isFriend(world, player, owner);
}

export function enemiesOf(world: Battlefield, player: number | null): Entity[] {
  const owners = world.components.Owner.player;
  return world.units().filter((unit) => isEnemy(world, player, owners[unit]));
}

/** The players of each team. Without teams, each is alone. */
export function teamsOf({ teams }: Battlefield): number[][] {
  const players = [...teams.keys()];
  return [...new Set(teams)].map((team) => players.filter((player) => teams[player] === team));
}

export function teammatesOf({ teams }: Battlefield, player: number): number[] {
  return [...teams.keys()].filter((other) => teams[other] === teams[player]);
}

/** Such as "Blue", or "Blue and Violet". */
export function teamName(world: Battlefield, player: number): string {
  return listed(teammatesOf(world, player).map(playerName));
}

/** Whether fog hides the player's gold and army from whoever sees this world. */
export function isHidden(world: Battlefield, player: number): boolean {
  const { viewer } = world.state;
  return viewer !== undefined && (viewer === NOBODY || !areAllies(world, viewer, player));
}
