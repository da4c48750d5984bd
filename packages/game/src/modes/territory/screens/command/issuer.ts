import type { Battlefield, BattleOrder } from "@salient/ecs-core";

/** What a part of the controls needs in order to act for a player. */
export interface Issuer {
  readonly world: Battlefield;
  /** `null` for a spectator. */
  readonly player: number | null;
  /** Says whether the order was accepted. If it was not, the player has been told why. */
  give(order: BattleOrder): boolean;
  refuse(reason: string): void;
}
