import { useSignal } from "@preact/signals";
import type { ComponentChildren, TargetedEvent, VNode } from "preact";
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

/** A card beside a place in the window. It stays on screen, above everything, and takes no input. */
export function Floating(props: {
  readonly at: Anchor;
  readonly children: ComponentChildren;
}): VNode {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const card = ref.current;
    if (!card) return;
    card.togglePopover(true);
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

/** Explains its child while the mouse is over it or the keyboard is on it. */
export function Tooltip({ content, children }: TooltipProps): VNode {
  const anchor = useSignal<Anchor | null>(null);
  const open = ({ currentTarget }: TargetedEvent<HTMLElement>): void => {
    anchor.value = currentTarget.firstElementChild?.getBoundingClientRect() ?? null;
  };
  const close = (): void => {
    anchor.value = null;
  };
  return (
    <span
      class="tooltip-host"
      onPointerEnter={(event) => event.pointerType === "mouse" && open(event)}
      onPointerLeave={close}
      onFocusIn={(event) => event.currentTarget.querySelector(":focus-visible") && open(event)}
      onFocusOut={close}
      onPointerDown={close}
    >
      {children}
      {anchor.value && <Floating at={anchor.value}>{content}</Floating>}
    </span>
  );
}
