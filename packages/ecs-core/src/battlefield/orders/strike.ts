import { type Tile, tileOf } from "../../grid/grid.ts";
import type { Refusal } from "../../match/mode.ts";
import { currentTurn } from "../../world/world.ts";
import type { Battlefield } from "../battlefield.ts";
import { buildingAt } from "../tiles.ts";
import { checkGold, checkOnMap, checkTarget, refuse } from "./checks.ts";
import type { StrikeOrder } from "./order.ts";

export function orderStrike(
  world: Battlefield,
  player: number,
  order: StrikeOrder,
): Refusal | null {
  const at = tileOf(world.grid, order.at);
  if (!world.traits.airStrikes) return refuse("no-air-strikes", "These rules have no air strikes.");
  const refusal = checkOnMap(world, order.at) ?? checkStrike(world, player, at);
  if (refusal) return refusal;

  const account = world.state.players[player];
  account.gold -= world.rules.strikeCost;
  account.nextStrikeTurn = currentTurn(world) + world.rules.strikeCooldown;
  world.state.strikes.push({ owner: player, at });
  return null;
}

function checkStrike(world: Battlefield, player: number, tile: Tile): Refusal | null {
  const badTarget = checkTarget(world, player, tile);
  if (badTarget) return badTarget;
  const type = world.components.Building.type[buildingAt(world, tile)];
  if (type === world.rules.hq) return refuse("hq-immune", "An HQ cannot be hit by an air strike.");
  if (world.traits.buildings[type].strikeProof) {
    return refuse(
      "strike-proof",
      `${world.rules.buildings[type].name} is proof against air strikes.`,
    );
  }
  const { nextStrikeTurn } = world.state.players[player];
  if (currentTurn(world) < nextStrikeTurn) {
    return refuse("cooling-down", `Your next air strike is ready in turn ${nextStrikeTurn}.`);
  }
  return checkGold(world, player, world.rules.strikeCost, "An air strike");
}
