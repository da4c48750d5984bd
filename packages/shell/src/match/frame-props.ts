import type { Replay, Save } from "@salient/runtime";
import type { ComponentChildren } from "preact";
import type { Game } from "../catalogue.ts";
import type { Session } from "../session/session.ts";

/** A session, and what its owner lets the frame do. The frame offers only what it is given. */
export interface FrameProps {
  readonly game: Game;
  readonly session: Session;
  /** Starts afresh with a new seed. */
  newGame?(): void;
  /** Starts this very match again. */
  rematch?(): void;
  /** Starts afresh against bots of this level. */
  challenge?(level: string): void;
  save?(): Save;
  /** The finished match, for the end screen's charts and for watching. */
  replay?(): Replay | Promise<Replay>;
  /** Keeps the match's replay once it is decided, where its owner has its own way to. */
  keep?(): Promise<void>;
  /** What each seat's person calls themselves. */
  readonly names?: readonly (string | null)[];
  /** Why the match ended, where its owner knows more than its world does. */
  readonly explanation?: string;
  /** More buttons for the end screen. */
  readonly endActions?: ComponentChildren;
  /** Stops turns behind a menu or in a hidden tab, until the returned function is called. */
  hold?(): () => void;
  /** Shown in the top bar, beside the clock. */
  readonly controls?: ComponentChildren;
  /** A bar below the board. */
  readonly footer?: ComponentChildren;
  /** Laid over the board. */
  readonly children?: ComponentChildren;
}
