import { despawn, type Entity, idOf, NO_TILE, type System, tileOf } from "@salient/ecs-core";
import { drawAtTurnLimit, opponentOf, toThousandths } from "@salient/runtime/kit";
import { damageOf } from "./actions.ts";
import { levelUp } from "./growth.ts";
import { deploy, recruit } from "./muster.ts";
import {
  type CampaignWorld,
  COMPUTER,
  characterAt,
  classOf,
  figuresOf,
  PLAYER,
  type Promotion,
  setFigures,
  sideOf,
} from "./world.ts";

export const TURN: readonly System<CampaignWorld>[] = [
  moveSystem,
  attackSystem,
  handOverSystem,
  victorySystem,
  (world: CampaignWorld): void => drawAtTurnLimit(world, world.tables.rules.turnLimit),
];

function moveSystem(world: CampaignWorld): void {
  const { intent } = world.state;
  if (intent?.order !== "move") return;
  const character = characterAt(world, tileOf(world.grid, intent.from));
  world.components.Position.tile[character] = tileOf(world.grid, intent.to);
  world.events?.push({
    type: "moved",
    id: idOf(world, character),
    from: intent.from,
    to: intent.to,
  });
}

function attackSystem(world: CampaignWorld): void {
  const { intent, scores, toMove } = world.state;
  if (intent?.order !== "attack") return;
  const { hp } = world.components.Health;
  const attacker = characterAt(world, tileOf(world.grid, intent.from));
  const target = characterAt(world, tileOf(world.grid, intent.at));
  const damage = Math.min(hp[target], damageOf(world, attacker, target));
  hp[target] -= damage;
  scores[toMove] += damage;
  world.events?.push({
    type: "attacked",
    id: idOf(world, attacker),
    class: classOf(world, attacker).id,
    target: idOf(world, target),
    from: intent.from,
    at: intent.at,
    damage,
    healthLeft: hp[target],
  });
  if (hp[target] > 0) return;
  scores[toMove] += toThousandths(world.tables.rules.killBonus);
  world.events?.push({ type: "fell", id: idOf(world, target), at: intent.at });
  despawn(world, target);
}

function handOverSystem({ state }: CampaignWorld): void {
  state.intent = null;
  state.toMove = opponentOf(state.toMove);
}

function victorySystem(world: CampaignWorld): void {
  const party = sideOf(world, PLAYER);
  if (party.length === 0) world.outcome = { winner: COMPUTER, reason: "party-fallen" };
  else if (party.length < world.characters().length) return;
  else if (world.state.level < world.levels.length) startNextLevel(world, party);
  else world.outcome = { winner: PLAYER, reason: "campaign-won" };
}

function startNextLevel(world: CampaignWorld, survivors: readonly Entity[]): void {
  const promotions = survivors.map((survivor) => promote(world, survivor));
  world.events?.push({ type: "level-won", level: world.state.level, promotions });
  world.state.level++;
  world.state.toMove = PLAYER;
  for (const survivor of survivors) world.components.Position.tile[survivor] = NO_TILE;
  for (const side of [PLAYER, COMPUTER]) {
    recruit(world, side);
    deploy(world, side);
  }
}

function promote(world: CampaignWorld, survivor: Entity): Promotion {
  const before = figuresOf(world, survivor);
  const after = levelUp(world.tables.rules, before);
  setFigures(world, survivor, after);
  return { id: idOf(world, survivor), class: classOf(world, survivor).id, before, after };
}
