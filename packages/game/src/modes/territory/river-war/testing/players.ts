// A scripted player for each mission. It sees what a person would, and plays as the briefing advises.
import { createRandom, currentTurn, idOf, takeOrder } from "@salient/ecs-core";
import { findBuildings, findUnits } from "../../missions/pieces.ts";
import { territoryMode as mode } from "../../mode.ts";

function scripted(script) {
  return {
    decide({ world, player }) {
      const orders = [];
      const give = (order) => takeOrder(world, player, order) === null && orders.push(order) > 0;
      const ids = (filter) =>
        findUnits(world, { player, ...filter }).map((unit) => idOf(world, unit));
      const home = mode
        .describe(world)
        .buildings.find(({ type, owner }) => type === "hq" && owner === player);
      script({
        turn: currentTurn(world),
        give,
        ids,
        owns: (at) => findBuildings(world, { player, at }).length > 0,
        stands: (at) => findBuildings(world, { at }).length > 0,
        sees: (filter) => findUnits(world, { player: 1, ...filter }).length > 0,
        isDone: (objective) => world.state.mission.objectives[objective].status === "done",
        advance: (to, filter?) =>
          give({ order: "advance", to, units: ids(filter), together: true }),
        recruit: (type, count = 1) => give({ order: "recruit", type, count, at: home.at }),
      });
      return { orders, memory: null };
    },
  };
}

/** Recruits soldiers, and leads them from stop to stop. At one of them it waits for the recruits. */
function tour(stops, { pauseAt, until }) {
  let next = 0;
  return scripted(({ turn, ids, advance, recruit }) => {
    while (recruit("soldier"));
    const isThere = ids({ at: stops[next] }).length > 0;
    if (isThere && next < stops.length - 1 && (next !== pauseAt || turn >= until)) next++;
    advance(stops[next]);
  });
}

/** The hard bot, whose choices differ from attempt to attempt. */
function general(attempt) {
  return {
    decide: (turn) =>
      mode.bots.hard.decide({ ...turn, random: createRandom(attempt, turn.world.turnsPlayed) }),
  };
}

/** By chapter: a player for each attempt, from 0. */
export const PLAYERS = {
  "three-villages": (attempt) =>
    tour(
      [
        [7, 4],
        [12, 10],
        [11, 11],
        [18, 6],
        [19, 6],
      ],
      { pauseAt: 2, until: 10 + attempt },
    ),

  watchtowers: () =>
    scripted(({ turn, give, ids }) => {
      if (turn > 1) return;
      const [scout, ...others] = ids();
      give({ order: "move", units: others.slice(0, 3), to: [17, 8] });
      give({ order: "move", units: [scout], to: [7, 12] });
      give({ order: "expand", units: others.slice(3), type: "tower" });
    }),

  "the-colonels-road": () =>
    scripted(({ owns, advance }) => advance(owns([19, 12]) ? [30, 6] : [19, 12])),

  "last-stand": () =>
    scripted(({ turn, give, recruit, advance }) => {
      if (turn === 1) give({ order: "build", type: "sandbags", at: [10, 7] });
      while (recruit("sniper"));
      advance([9, 7], { type: "sniper" });
    }),

  "night-raid": () =>
    scripted(({ stands, isDone, advance }) => {
      const depot = [
        [9, 4],
        [24, 5],
        [24, 14],
      ].find(stands);
      advance(depot ?? (isDone(3) ? [4, 18] : [16, 17]));
    }),

  "the-crossing": (attempt) =>
    scripted(({ turn, isDone, advance, recruit, sees }) => {
      recruit(turn % 2 ? "sniper" : "soldier", turn % 2 ? 1 : 2);
      if (turn < 3 || sees({ type: "sniper", at: [17, 5] })) advance([9, 5], { type: "tank" });
      else advance(isDone(0) && turn > 16 + 2 * attempt ? [28, 8] : [13, 5]);
    }),

  "the-siege": () =>
    scripted(({ turn, stands, sees, give, ids, advance, recruit }) => {
      if (turn === 1) recruit("artillery", 3);
      recruit(ids({ type: "sniper" }).length < 5 ? "sniper" : "artillery");
      const guns = { type: "artillery" };
      const bunker = [
        [24, 10],
        [23, 7],
        [23, 13],
      ].find(stands);
      if (sees({ type: "tank" })) advance(turn < 20 ? [12, 10] : [12, 9], guns);
      else give({ order: "attack", at: bunker, units: ids(guns) });
      for (const type of ["soldier", "commander", "sniper"]) advance([12, 10], { type });
    }),

  "fen-lights": (attempt) =>
    tour(
      [
        [10, 15],
        [11, 5],
        [17, 2],
        [20, 12],
        [27, 14],
        [28, 6],
      ],
      { pauseAt: 1, until: 12 + 2 * attempt },
    ),

  "brothers-in-arms": general,
  "the-margrave": general,
};
