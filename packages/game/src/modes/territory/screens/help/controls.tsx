import type { BattleRules } from "@salient/ecs-core";
import { KeyAdvice, KeyButton, ownKey } from "@salient/shell";
import type { VNode } from "preact";
import { largeBatch } from "../command/recruiting.ts";
import { BUILD_KEYS, MORE_CARDS_KEY, RECRUIT_KEYS, shortcutsUnder } from "../shortcuts.ts";
import { Table } from "./table.tsx";

export function Controls({ rules }: { readonly rules: BattleRules }): VNode {
  const cap = (text: string): VNode => <kbd>{text}</kbd>;
  const keys = (letters: string, count = letters.length): VNode[] =>
    [...letters.slice(0, count)].map((letter) => <KeyButton key={letter} usual={letter} />);
  const gestures = [
    ["Select", "Click, or drag a box", "Tap", "Arrows, then Enter"],
    ["Add to the selection", "Shift-click", "Queue button, then tap", "Shift+Enter"],
    ["Move, capture or attack", "Right-click", "Tap the goal", "Enter on the goal"],
    ["Queue orders", "Shift-click the goals", "Queue button", "Hold Shift"],
    ["Explain a tile or a card", "Point at it", "Press and hold", "Arrows, or Tab"],
    ["Pan", "Right-drag, arrows, or two fingers", "Drag", "Shift+arrows"],
    ["Zoom", "Wheel", "Pinch", `${ownKey("[")} and ${ownKey("]")}`],
  ];
  const commands = [
    [
      "Recruit",
      keys(RECRUIT_KEYS, rules.units.length),
      `With Shift, ${largeBatch(rules)} at once.`,
    ],
    [
      "Build",
      keys(BUILD_KEYS, rules.buildings.filter(({ cost }) => cost !== null).length),
      "Selected builders who are free go, or else the nearest one.",
    ],
    [
      "More cards",
      keys(MORE_CARDS_KEY),
      "Go through the cards that a mod leaves without a letter. Enter presses one.",
    ],
    ...shortcutsUnder(rules).map(({ label, key, help }) => [
      label,
      key.includes("+") ? cap(ownKey(key)) : <KeyButton key={key} usual={key} />,
      help,
    ]),
    ["Zoom", keys("[]"), "Out, and in."],
    ["Groups", cap("1 to 9"), "Recall a group. With Ctrl or Shift, make one."],
    ["Clock", cap("Space"), "Pause. A full stop plays one turn, and + and - set the speed."],
  ];
  return (
    <>
      <Table title="Controls" heads={["To", "Mouse", "Touch", "Keyboard"]} rows={gestures} />
      <Table title="Keys" heads={["Command", "Key", "Effect"]} rows={commands}>
        <KeyAdvice />
      </Table>
    </>
  );
}
