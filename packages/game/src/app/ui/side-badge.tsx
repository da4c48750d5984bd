import type { ComponentChildren, VNode } from "preact";
import "./side-badge.css";

const SIDE_COLOURS = ["#3d9bff", "#ff7a33", "#c77dff", "#ffe14d"];
const NEUTRAL_COLOUR = "#9aa5b1";
const SIDE_SHAPES = [
  "M2 10a8 8 0 1016 0 8 8 0 10-16 0",
  "M10 .5l9.5 9.5-9.5 9.5L.5 10z",
  "M10 1.5l9.5 16H.5z",
  "M2.5 2.5h15v15h-15z",
];
const NEUTRAL_SHAPE = "M6 3h8l4 7-4 7H6l-4-7z";

/** A side's usual CSS colour. Anything but a player is neutral. */
export function sideColour(player: number): string {
  return SIDE_COLOURS[player] ?? NEUTRAL_COLOUR;
}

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
      <svg viewBox="0 0 20 20" aria-hidden="true" fill={colour ?? sideColour(player)}>
        <path d={SIDE_SHAPES[player] ?? NEUTRAL_SHAPE} />
      </svg>
      {children}
    </span>
  );
}
