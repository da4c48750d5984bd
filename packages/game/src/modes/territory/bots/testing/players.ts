import { type Bot, botsOf } from "@salient/ecs-core";
import { territoryMode } from "../../mode.ts";
import type { TerritoryTypes } from "../../types.ts";
import { allIn } from "./all-in.ts";
import { newcomer } from "./newcomer.ts";
import { opponents } from "./opponents/index.ts";
import { tankAndTower } from "./tank-and-tower.ts";

type Players = Record<string, Bot<TerritoryTypes>>;

export const levels: Players = Object.fromEntries(botsOf(territoryMode));

/** Scripts that share no code with the levels. */
export const scripts: Players = {
  "tank-and-tower": tankAndTower,
  ...Object.fromEntries(Object.entries(opponents).map(([name, { bot }]) => [name, bot])),
};

export const players: Players = {
  ...levels,
  ...scripts,
  newcomer,
  "all-in-tanks": allIn("tank"),
  "all-in-soldiers": allIn("soldier"),
  idle: { decide: () => ({ orders: [], memory: null }) },
};
