import type { BotLevel } from "@salient/ecs-core";

/** Who plays one side of a match. */
export type Seat = "human" | BotLevel;
