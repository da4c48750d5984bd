import type { Cell } from "@salient/ecs-core";
import { keyName, ownKey, usualKey } from "@salient/shell";
import type { Hud } from "../hud.ts";
import { MORE_CARDS_KEY, pressKey } from "../shortcuts.ts";
import type { BattleMap } from "./battle-map.ts";

const ARROWS: Readonly<Record<string, Cell | undefined>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
export const ZOOM_STEP = 1.3;
const ZOOMS: Readonly<Record<string, number | undefined>> = {
  "]": ZOOM_STEP,
  "[": 1 / ZOOM_STEP,
  PageUp: ZOOM_STEP,
  PageDown: 1 / ZOOM_STEP,
};
/** Windows a second, and the milliseconds of that which a mere tap is worth. */
const PAN = { speed: 1.1, tapMs: 40 };
const TAKES_KEYS = "dialog, input, select, textarea";

/** Listens for Territory's keys, and notes which device is in use, until the map is destroyed. */
export function listenToKeyboard(hud: Hud, map: BattleMap): void {
  const { camera, stage } = map.board;
  const options = { signal: stage.lifetime, capture: true };
  const pan = createPanner(map);
  let hasClickedMap = false;

  /** Whoever plays by mouse pans with the arrows. Anyone else steers the cursor. */
  const steer = ([right, down]: Cell, event: KeyboardEvent): void => {
    if (hasClickedMap) {
      pan(event.key);
      event.stopPropagation();
      return;
    }
    hud.device.value = "keyboard";
    if (event.target === stage.canvas) return;
    stage.canvas.focus();
    map.cursor.moveTo([map.cursor.cell[0] + right, map.cursor.cell[1] + down]);
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    const { key, target } = event;
    if (event.altKey || (target instanceof Element && target.closest(TAKES_KEYS))) return;
    if (key === "Shift") hud.commander.queues.value = true;
    if (key === "Tab" || key === "Enter") {
      hasClickedMap = false;
      hud.device.value = "keyboard";
    }
    const usual = usualKey(keyName(event));
    const isPlain = !event.ctrlKey && !event.metaKey;
    const [arrow, zoom] = isPlain ? [ARROWS[key], ZOOMS[usual]] : [];
    if (arrow) steer(arrow, event);
    else if (zoom) camera.zoomBy(zoom);
    else if (key === "Enter" && target === document.body) stage.canvas.focus();
    else if (isPlain && usual === MORE_CARDS_KEY) focusNextSpareCard();
    else if (event.repeat || !pressKey(hud, event)) return;
    event.preventDefault();
  };
  const endQueueing = (): void => hud.commander.stopQueueing();
  const onPointerDown = ({ pointerType, target }: PointerEvent): void => {
    hud.device.value = pointerType === "mouse" ? "mouse" : "touch";
    hasClickedMap ||= target === stage.canvas;
  };

  addEventListener("keydown", onKeyDown, options);
  addEventListener("keyup", ({ key }) => key === "Shift" && endQueueing(), options);
  addEventListener("blur", endQueueing, { signal: stage.lifetime });
  addEventListener("pointerdown", onPointerDown, options);
}

function focusNextSpareCard(): void {
  const cards = [
    ...document.querySelectorAll<HTMLElement>(
      `[aria-keyshortcuts="${CSS.escape(ownKey(MORE_CARDS_KEY))}"]`,
    ),
  ].filter((card) => card.offsetParent !== null);
  const present = cards.findIndex((card) => card.matches(":focus"));
  cards.at((present + 1) % cards.length)?.focus();
}

/** Returns a function that pans smoothly for as long as an arrow stays down. */
function createPanner({ board: { camera, stage } }: BattleMap): (arrow: string) => void {
  const held = new Set<string>();
  const options = { signal: stage.lifetime, capture: true };
  let lastFrame = 0;
  const panFor = (ms: number): void => {
    const pixels = (PAN.speed * Math.min(innerWidth, innerHeight) * ms) / 1000;
    for (const [right, down] of [...held].map((arrow) => ARROWS[arrow] ?? [0, 0])) {
      camera.panBy(right * pixels, down * pixels);
    }
  };
  addEventListener("keyup", ({ key }) => held.delete(key), options);
  addEventListener("blur", () => held.clear(), options);
  stage.onFrame(() => {
    const now = performance.now();
    panFor(now - lastFrame);
    lastFrame = now;
    if (held.size > 0) queueMicrotask(() => stage.invalidate());
  });
  return (arrow) => {
    if (held.has(arrow)) return;
    held.add(arrow);
    lastFrame = performance.now();
    panFor(PAN.tapMs);
  };
}
