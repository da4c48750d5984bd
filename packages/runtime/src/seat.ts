import type { BotLevel } from "@salient/ecs-core";

/**
 * Who plays one side of a match: a person, or a level that the game offers. In a replay it may also
 * be the name of somebody's own bot.
 */
export type Seat = "human" | BotLevel | (string & {});

export const MAX_SEAT_LENGTH = 100;
