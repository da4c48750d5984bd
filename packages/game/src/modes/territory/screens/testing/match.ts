import { signal } from "@preact/signals";
import { Match, tileOf, unitsAt } from "@salient/ecs-core";
import { mergePatch } from "@salient/runtime/kit";
import { territoryMode } from "../../mode.ts";
import { HINTS } from "../coach/hints.ts";
import { Hud } from "../hud.ts";
import { pressKey } from "../shortcuts.ts";

const PLAINS = Array.from({ length: 12 }, () => ".".repeat(30));
export const HOME = [0, 0];
export const ENEMY_HOME = [29, 11];

export const troops = (type, owner, at, count = 1) => ({ type, owner, at, count });

/** Open ground with an HQ in two corners, and player 0's controls over it. */
export function openField({ gold = 1000, buildings = [], homes = [], ...rest } = {}, options = {}) {
  const setup = {
    map: PLAINS,
    players: [{ gold }, {}],
    buildings: [
      { type: "hq", owner: 0, at: HOME, ...homes[0] },
      { type: "hq", owner: 1, at: ENEMY_HOME, ...homes[1] },
      ...buildings,
    ],
    ...rest,
  };
  return controlsFor(setup, options);
}

/** A match whose turns are played by hand. `log` lists what the controls told the player. */
export function controlsFor(setup, options = {}) {
  const { lesson = HINTS, clock = null, mod, patch = {}, mode = territoryMode } = options;
  let { viewer = 0 } = options;
  const tables = structuredClone(mergePatch(mode.defaultTables, patch));
  mod?.(tables);
  const config = { tables: mode.schemas.tables.parse(tables), setup, seed: 1 };
  const match = new Match(mode, config);
  const viewNow = () => ({
    world: viewer === null ? match.world : match.preview(viewer),
    viewer,
    pendingOrders: [...match.pendingOrders(viewer)],
  });
  const view = signal(viewNow());
  const thenPublish = (result) => {
    view.value = viewNow();
    return result;
  };
  const session = {
    kind: "local",
    mode,
    config,
    clock,
    view,
    submit: (order) => thenPublish(match.submit(viewer, order)),
    undo: () => thenPublish(match.undo(viewer)),
  };
  const log = { warnings: [], looks: [], sounds: [] };
  const feedback = {
    sound: (name) => log.sounds.push(name),
    warn: (text) => log.warnings.push(text),
    look: (tile) => log.looks.push(tile),
    ordered() {},
  };
  const hud = new Hud(session, feedback, lesson);
  const tile = (cell) => tileOf(match.world.grid, cell);
  const target = (cell) => ({ tile: tile(cell), units: unitsAt(hud.world, tile(cell)) });
  return {
    match,
    hud,
    log,
    tile,
    target,
    commander: hud.commander,
    passTo(player) {
      viewer = player;
      thenPublish();
    },
    orders: () => view.value.pendingOrders,
    click: (cell, how) => hud.commander.click(target(cell), how),
    rightClick: (cell) => hud.commander.command(tile(cell)),
    press: (key, rest) => pressKey(hud, { key, code: `Digit${key}`, ...rest }),
    preview(cell) {
      hud.commander.pointed.value = tile(cell);
      return hud.preview.value;
    },
    /** Returns the events of the last turn. */
    play(turns = 1) {
      let events = [];
      for (let turn = 0; turn < turns && !match.world.outcome; turn++) {
        ({ events } = thenPublish(match.endTurn({ events: true, brief: true })));
        hud.hear(match.world, events)();
      }
      return events;
    },
  };
}
