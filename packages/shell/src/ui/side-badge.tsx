import type { ComponentChildren, VNode } from "preact";
import { sideColour, sideStyle } from "../sides.ts";
import "./side-badge.css";

const NEUTRAL_SHAPE = "M-5-9H5l5 9-5 9H-5l-5-9z";

interface SideBadgeProps {
  readonly player: number;
  readonly colour?: string;
  /** The side's name. */
  readonly children?: ComponentChildren;
}

/** A side's shape in its colour, so that nobody needs the colour to tell sides apart. */
export function SideBadge({ player, colour, children }: SideBadgeProps): VNode {
  return (
    <span class="side-badge">
      <svg viewBox="-13 -14 26 27" aria-hidden="true" fill={colour ?? sideColour(player)}>
        <path d={sideStyle(player).shape || NEUTRAL_SHAPE} />
      </svg>
      {children}
    </span>
  );
}
