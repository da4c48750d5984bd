import { useSignal } from "@preact/signals";
import type { ComponentChildren, TargetedPointerEvent, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import "./tooltip.css";

/** A point or a rectangle of the window, in CSS pixels. */
interface Anchor {
  readonly x: number;
  readonly y: number;
  readonly width?: number;
  readonly height?: number;
}

const GAP = 8;
const LONG_PRESS_MS = 450;

/** A card beside a place in the window. It stays on screen, above everything, and takes no input. */
export function Floating(props: {
  readonly at: Anchor;
  readonly children: ComponentChildren;
}): VNode {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const card = ref.current;
    if (!card) return;
    // Safari before 17 has no popovers, and shows the card as an ordinary element.
    card.togglePopover?.(true);
    const { x, y, width = 0, height = 0 } = props.at;
    const centred = x + (width - card.offsetWidth) / 2;
    const above = y - card.offsetHeight - GAP;
    card.style.left = `${Math.max(GAP, Math.min(centred, innerWidth - card.offsetWidth - GAP))}px`;
    card.style.top = `${above >= GAP ? above : y + height + GAP}px`;
  });
  return (
    <div ref={ref} class="floating" role="tooltip" popover="manual">
      {props.children}
    </div>
  );
}

interface TooltipProps {
  readonly content: ComponentChildren;
  /** One element. */
  readonly children: ComponentChildren;
}

/** Explains its child while the mouse is over it, the keyboard is on it, or a finger holds it. */
export function Tooltip({ content, children }: TooltipProps): VNode {
  const anchor = useSignal<Anchor | null>(null);
  const hold = useRef({ timer: 0, isLong: false }).current;
  const open = (host: Element): void => {
    anchor.value = host.firstElementChild?.getBoundingClientRect() ?? null;
  };
  const close = (): void => {
    clearTimeout(hold.timer);
    anchor.value = null;
  };
  const press = ({ pointerType, currentTarget }: TargetedPointerEvent<HTMLElement>): void => {
    close();
    hold.isLong = false;
    if (pointerType === "mouse") return;
    hold.timer = window.setTimeout(() => {
      hold.isLong = true;
      open(currentTarget);
    }, LONG_PRESS_MS);
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only listens to its child
    <span
      class="tooltip-host"
      onPointerEnter={(event) => event.pointerType === "mouse" && open(event.currentTarget)}
      onPointerLeave={close}
      onFocusIn={({ currentTarget }) =>
        currentTarget.querySelector(":focus-visible") && open(currentTarget)
      }
      onFocusOut={close}
      onPointerDown={press}
      onContextMenu={(event) => hold.timer > 0 && event.preventDefault()}
      onClickCapture={(event) => {
        // Whoever held it wanted to read. A click by the keyboard has no `detail`.
        if (hold.isLong && event.detail > 0) event.stopPropagation();
      }}
    >
      {children}
      {anchor.value && <Floating at={anchor.value}>{content}</Floating>}
    </span>
  );
}
