// `window.salient`: a read-only look at the match on screen, for tests and the console.
import { hashWorld, type JsonObject, type Outcome } from "@salient/ecs-core";
import type { Cell, Layout, Point, Stage } from "@salient/renderer";
import type { Session } from "./session/session.ts";

export interface MatchStatus {
  readonly mode: string;
  readonly kind: Session["kind"];
  readonly turnsPlayed: number;
  readonly viewer: number | null;
  readonly canOrder: boolean;
  readonly isAnimating: boolean;
  readonly paused: boolean;
  readonly pendingOrders: readonly JsonObject[];
  readonly outcome: Outcome | null;
  readonly hash: string;
  /** Whether `locate` has a board to ask. */
  readonly hasBoard: boolean;
}

let shown: Session | null = null;
let board: { readonly stage: Stage; readonly layout: Layout } | null = null;

const handle = {
  status(): MatchStatus | null {
    if (!shown) return null;
    const { world, ...view } = shown.view.peek();
    return structuredClone({
      ...view,
      mode: shown.mode.id,
      kind: shown.kind,
      turnsPlayed: world.turnsPlayed,
      paused: shown.clock?.paused.peek() ?? false,
      outcome: world.outcome,
      hash: hashWorld(world),
      hasBoard: board !== null,
    });
  },
  /** The mode's description of what the viewer sees. */
  state(): JsonObject | null {
    if (!shown) return null;
    const { world, viewer } = shown.view.peek();
    return structuredClone(shown.mode.describe(world, viewer ?? undefined));
  },
  /** Where the middle of a cell is in the window. */
  locate: (cell: Cell): Point | null =>
    board?.stage.camera.toClient(board.layout.centre(cell)) ?? null,
};

Object.assign(globalThis, { salient: Object.freeze(handle) });

/** Returns a function that withdraws the session again. */
export function exposeSession(session: Session): () => void {
  shown = session;
  return () => {
    if (shown === session) shown = null;
  };
}

export function shownSession(): Session | null {
  return shown;
}

/** Lets `locate` find cells on this board, until its stage is destroyed. */
export function exposeBoard(stage: Stage, layout: Layout): void {
  board = { stage, layout };
  stage.lifetime.addEventListener("abort", () => {
    if (board?.stage === stage) board = null;
  });
}
