import type { Game } from "../catalogue.ts";
import type { OnlineSession } from "./online-session.ts";

/** What every part of an online match's screen is given. */
export interface OnlineProps {
  readonly game: Game;
  readonly session: OnlineSession;
}
