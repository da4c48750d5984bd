import { ownKey } from "@salient/shell";
import { Fragment, type VNode } from "preact";
import { TOOLS } from "./tools.ts";

export function Controls(): VNode {
  const controls = [
    ["Look around", "Right drag, or two fingers"],
    ["Zoom", "Wheel, pinch, + and -"],
    ["Take what is on a tile", "Right click"],
    [
      "Tools",
      Object.values(TOOLS)
        .map(({ key }) => ownKey(key))
        .join(" "),
    ],
    ["Terrain", "1 to 9"],
    ["Brush size", `${ownKey("[")} and ${ownKey("]")}`],
    ["Draw by keyboard", "Arrows and Enter, on the map"],
    ["Draw a line", "Shift+Enter, arrows, Enter"],
    ["Undo, redo", "Ctrl+Z, Ctrl+Y"],
    ["Play", "Ctrl+Enter"],
  ];
  return (
    <details class="editor-controls">
      <summary>Controls</summary>
      <dl>
        {controls.map(([purpose, input]) => (
          <Fragment key={purpose}>
            <dt>{purpose}</dt>
            <dd>{input}</dd>
          </Fragment>
        ))}
      </dl>
    </details>
  );
}
