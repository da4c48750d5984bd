import type { VNode } from "preact";
import "./icon.css";

/** A filled shape in a 512 x 512 box, from `virtual:icon/NAME`. `new Path2D(path)` draws it too. */
export interface GameIcon {
  readonly path: string;
}

/** The interface's own symbols: strokes in a 24 x 24 box. */
const GLYPHS = {
  back: "M14 5l-7 7 7 7",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  chat: "M4 5h16v11H10l-5 4v-4H4z",
  check: "M5 13l4 4L19 7",
  close: "M6 6l12 12M18 6L6 18",
  dice: "M4 4h16v16H4zM8.5 8.5h.01M15.5 8.5h.01M12 12h.01M8.5 15.5h.01M15.5 15.5h.01",
  down: "M5 9l7 7 7-7",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  eye: "M2 12q10-13 20 0-10 13-20 0zM10 12a2 2 0 104 0 2 2 0 10-4 0",
  flag: "M6 21V4h13l-3 4.5 3 4.5H6",
  folder: "M3 6h6l2 2h10v11H3z",
  forward: "M10 5l7 7-7 7",
  gear: "M10 2.5h4l.6 3 1.7 1 2.9-1 2 3.5-2.3 2v2l2.3 2-2 3.5-2.9-1-1.7 1-.6 3h-4l-.6-3-1.7-1-2.9 1-2-3.5 2.3-2v-2L2.8 9l2-3.5 2.9 1 1.7-1zM9.5 12a2.5 2.5 0 105 0 2.5 2.5 0 10-5 0",
  globe: "M3 12a9 9 0 1018 0 9 9 0 10-18 0h18M12 3q-8 9 0 18 8-9 0-18",
  help: "M8 8.5a4 4 0 116 3.5q-2 1-2 3M12 19.5h.01",
  home: "M3 11l9-8 9 8M6 10v10h12V10",
  link: "M9 15l6-6M11 6l1-1a4.5 4.5 0 017 7l-1 1M13 18l-1 1a4.5 4.5 0 01-7-7l1-1",
  menu: "M4 6h16M4 12h16M4 18h16",
  minus: "M5 12h14",
  pause: "M7 5h2v14H7zM15 5h2v14h-2z",
  play: "M7 4.5l12 7.5-12 7.5z",
  plus: "M5 12h14M12 5v14",
  replay: "M4 4v5h5M4.5 9A8 8 0 114 14",
  save: "M4 4h13l3 3v13H4zM8 4v5h7V4M8 20v-6h8v6",
  settings:
    "M4 7h9M19 7h1M4 17h1M11 17h9M13 7a3 3 0 106 0 3 3 0 10-6 0M5 17a3 3 0 106 0 3 3 0 10-6 0",
  step: "M5 5l10 7-10 7zM19 5v14",
  "step-back": "M19 5L9 12l10 7zM5 5v14",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  undo: "M8 4L3 9l5 5M3 9h11a5.5 5.5 0 010 11h-4",
  up: "M5 15l7-7 7 7",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
  warning: "M12 3l10 18H2zM12 10v4M12 17.5h.01",
} as const;

export type IconSource = keyof typeof GLYPHS | GameIcon;

/** A picture in the colour and size of the text around it. Screen readers skip it. */
export function Icon({ icon }: { readonly icon: IconSource }): VNode {
  return typeof icon === "string" ? (
    <svg class="icon icon-glyph" viewBox="0 0 24 24" aria-hidden="true">
      <path d={GLYPHS[icon]} />
    </svg>
  ) : (
    <svg class="icon" viewBox="0 0 512 512" aria-hidden="true">
      <path d={icon.path} />
    </svg>
  );
}
