import type { EventOf, Mode, ModeTypes } from "@salient/ecs-core";
import type { ComponentChildren } from "preact";
import type { Session } from "./session/session.ts";

export interface SetupProps<Types extends ModeTypes> {
  readonly mode: Mode<Types>;
  /** With the active mods applied. */
  readonly tables: Types["tables"];
  readonly seed: number;
  readonly setup: Types["setup"];
  onChange(setup: Types["setup"]): void;
}

/** The browser side of a mode. The shell supplies the rest: seats, seed, mods, clock and saves. */
export interface ModeScreens<Types extends ModeTypes = ModeTypes> {
  /** Milliseconds a turn at normal speed. Without it, a turn waits for its players. */
  readonly turnMs?: number;
  /** The mode's own part of the set-up screen. */
  Setup(props: SetupProps<Types>): ComponentChildren;
  /** The board and its panels. */
  Play(props: { readonly session: Session<Types> }): ComponentChildren;
  HowToPlay(props: { readonly tables: Types["tables"] }): ComponentChildren;
  playerName(player: number): string;
  /** A side's CSS colour, where it is not the usual one. */
  playerColour?(player: number): string;
  /** One of the mode's `standings` as the match showed it, where that is not to two decimals. */
  roundStanding?(value: number): number;
  /** A sentence for the end screen, on the rule that decided the match. Resigning needs none. */
  explainOutcome(world: Types["world"]): string;
  /**
   * More for the end screen of a set piece, such as a mission, and `null` for any other match.
   * A set piece is not offered again with another seed or another bot.
   */
  debrief?(session: Session<Types>): ComponentChildren;
  /** A sentence for one whom a server's clock has made pass, where these events were no plain pass. */
  explainTimeout?(events: readonly EventOf<Types>[]): string | undefined;
}

/** Why a match ended. Any game can be resigned, so that is worded here. */
export function explainEnd(screens: ModeScreens, world: ModeTypes["world"]): string {
  const { outcome, players } = world;
  if (outcome?.reason !== "resigned") return screens.explainOutcome(world);
  if (outcome.winner === null) return "A player resigned, and this game cannot go on without them.";
  if (players > 2) return "The last of the other sides resigned.";
  return `${screens.playerName(1 - outcome.winner)} resigned.`;
}
