import { useSignal } from "@preact/signals";
import type { ModeTypes } from "@salient/ecs-core";
import { Stage } from "@salient/renderer";
import { messageOf } from "@salient/runtime";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Alert, Floating, reducedMotion } from "../index.ts";
import { type BoardOptions, type MountedBoard, mountBoard, type Overlay } from "./mount-board.ts";
import { standsUpright } from "./tall-screen.ts";
import "./board.css";

interface BoardProps<Types extends ModeTypes> extends BoardOptions<Types> {
  /** Lets a wide board exchange across and down on a tall screen. Draw by the parts' `layout`. */
  readonly mayStandUpright?: boolean;
}

/** A tactics board that follows a session. It fills its parent's grid or flex cell. */
export function Board<Types extends ModeTypes>(props: BoardProps<Types>): VNode {
  const { session, layout, mayStandUpright = false } = props;
  const host = useRef<HTMLDivElement>(null);
  const mounted = useRef<MountedBoard>(null);
  const overlay = useSignal<Overlay>({});
  const fault = useSignal<string | null>(null);
  const isUpright = mayStandUpright && standsUpright(layout);

  useEffect(() => {
    const lifetime = new AbortController();
    const open = async (element: HTMLElement): Promise<void> => {
      const stage = await Stage.create(element, { reducedMotion: () => reducedMotion.peek() });
      if (lifetime.signal.aborted) return stage.destroy();
      lifetime.signal.addEventListener("abort", () => stage.destroy());
      mounted.current = mountBoard(stage, props, isUpright, (next) => {
        overlay.value = next;
      });
    };
    if (host.current) {
      open(host.current).catch((error: unknown) => {
        fault.value = `The board could not be drawn. ${messageOf(error)}`;
      });
    }
    return () => {
      mounted.current = null;
      lifetime.abort();
    };
  }, [session, isUpright]);
  const { viewer } = session.view.value;
  useLayoutEffect(() => mounted.current?.passCursor(viewer, props.start), [viewer]);

  const { card, spoken } = overlay.value;
  return (
    <div class="tactics-board">
      <div ref={host} class="tactics-stage" />
      {card && <Floating at={card.at}>{card.content}</Floating>}
      {fault.value && <Alert>{fault.value}</Alert>}
      <p class="visually-hidden" aria-live="polite">
        {spoken}
      </p>
    </div>
  );
}
