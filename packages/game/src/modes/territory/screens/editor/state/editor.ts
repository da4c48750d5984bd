import { computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Cell, Json } from "@salient/ecs-core";
import { messageOf } from "@salient/runtime/kit";
import { type ScenarioRules, toast } from "@salient/shell";
import { compileRules } from "../../../compile-rules.ts";
import { type Finding, findingsOf } from "../../../editor/findings.ts";
import { type History, historyOf, record, redo, undo } from "../../../editor/history.ts";
import {
  gridOf,
  inUsualOrder,
  type MapFile,
  type Path,
  withValue,
} from "../../../editor/map-file.ts";
import { freeName } from "../../../editor/names.ts";
import { type Position, positionOf } from "../../../editor/position.ts";
import { symmetriesFor, symmetryOf } from "../../../editor/symmetry.ts";
import { applyStroke, type Kit, TERRAIN_TOOLS } from "../../../editor/tools.ts";
import type { TerritoryTables } from "../../../schema/tables.ts";
import type { TerritoryTypes } from "../../../types.ts";
import { asDraft, type Draft, openDraft } from "./draft.ts";
import { keep, slotOf } from "./shelf.ts";
import { Trial } from "./trial.ts";
import { inPlainWords } from "./wording.ts";

export type Tab = "Draw" | "Map" | "Mission" | "Check";

/** The whole file is checked once the changes pause for this long. */
const CHECK_AFTER_MS = 120;

const editors = new Map<string, Editor>();

/** One for each map and visit, so that undo and the tools in hand outlast a trial match. */
export function editorOf(id: string): Editor {
  const kept = slotOf(id).peek();
  if (!kept) throw new Error("That map is not kept in this browser.");
  const editor = editors.get(id) ?? new Editor(id, openDraft(kept.text));
  editors.set(id, editor);
  return editor;
}

/** A map that is being edited, with all that the screen knows about it. */
export class Editor {
  readonly id: string;
  readonly history: Signal<History<Draft>>;
  readonly draft = computed(() => this.history.value.present);
  readonly file: ReadonlySignal<MapFile> = computed(() => this.draft.value.value);
  readonly rules: ReadonlySignal<ScenarioRules<TerritoryTypes>> = this.#following(
    ({ ruleset, mod }) => [ruleset, mod],
    () => this.draft.peek().rules(),
  );
  readonly position: ReadonlySignal<Position> = this.#following(
    ({ map, players, buildings, units }) => [map, players, buildings, units],
    () => positionOf(this.file.peek(), this.tables),
  );
  readonly kit: ReadonlySignal<Kit> = computed(() => this.#usableKit());
  readonly findings = signal<readonly Finding[]>([]);
  readonly trial = new Trial();

  readonly tab = signal<Tab>("Draw");
  /** The entry that this path lies in has its form open. */
  readonly unfolded = signal<Path>([]);
  readonly hovered = signal<Cell | null>(null);
  readonly selected = signal<Cell | null>(null);
  /** The cells of the drag that is under way. */
  readonly stroke = signal<readonly Cell[] | null>(null);
  /** The field that the next tile to be clicked is for. */
  readonly picking = signal<{ readonly group: string; take(cell: Cell): void } | null>(null);
  /** Set to have the board bring a tile into view. */
  readonly sought = signal<{ readonly at: Cell } | null>(null);
  readonly #chosen: Signal<Kit>;

  constructor(id: string, draft: Draft) {
    this.id = id;
    this.history = signal(historyOf(draft));
    this.#chosen = signal({
      tool: "brush",
      symmetry: symmetryOf(draft.value),
      symbol: "",
      brushSize: 2,
      piece: { list: "units", type: "" },
      count: 1,
      owner: 0,
    });
  }

  get tables(): TerritoryTables {
    return this.rules.value.tables;
  }

  /** Checks the map as it changes, and follows other tabs. Returns its undoing. */
  start(): () => void {
    const stops = [
      effect(() => {
        const text = slotOf(this.id).value?.text;
        if (text === undefined || text === this.draft.peek().text) return;
        this.history.value = record(this.history.peek(), openDraft(text));
      }),
      effect(() => {
        const [draft, { world }] = [this.draft.value, this.position.value];
        const timer = setTimeout(() => {
          this.findings.value = findingsOf(draft.value, world, draft.check().problems);
        }, CHECK_AFTER_MS);
        return () => clearTimeout(timer);
      }),
    ];
    return () => {
      for (const stop of stops) stop();
      this.trial.stop();
      this.cancel();
    };
  }

  /** Edits with the same `group`, one after another, are undone together. */
  edit(change: (file: MapFile) => MapFile, group?: string): void {
    try {
      this.replace(asDraft(this.draft.peek().with(inUsualOrder(change(this.file.peek())))), group);
    } catch (error) {
      toast(messageOf(error), "error");
    }
  }

  set(path: Path, value: Json | undefined): void {
    this.edit((file) => withValue(file, path, value));
  }

  /** As `set`, for each keystroke in a box. */
  type(path: Path, value: Json | undefined): void {
    this.edit((file) => withValue(file, path, value), path.join("/"));
  }

  replace(draft: Draft, group?: string): void {
    this.#go(record(this.history.peek(), draft, group));
  }

  undo(): void {
    this.cancel();
    this.#go(undo(this.history.peek()));
  }

  redo(): void {
    this.cancel();
    this.#go(redo(this.history.peek()));
  }

  take(change: Partial<Kit>): void {
    this.cancel();
    this.#chosen.value = { ...this.#chosen.peek(), ...change };
  }

  /** With a tool that can paint it. */
  takeTerrain(symbol: string): void {
    const { tool } = this.kit.peek();
    this.take({ symbol, tool: TERRAIN_TOOLS.includes(tool) ? tool : "brush" });
  }

  /** Drops the stroke, or the search for a tile. */
  cancel(): void {
    this.stroke.value = null;
    this.picking.value = null;
  }

  /** Applies the stroke, unless it would put a piece where the rules do not let it stand. */
  finishStroke(): void {
    const [stroke, kit] = [this.stroke.peek(), this.kit.peek()];
    if (!stroke) return;
    const areaId = freeName(this.file.peek(), "area");
    const next = applyStroke(this.file.peek(), kit, stroke);
    const refusal = ["place", "select"].includes(kit.tool) && this.#newRefusal(next);
    if (refusal) toast(inPlainWords(refusal), "error");
    else this.edit(() => next);
    if (kit.tool === "select") this.selected.value = stroke.at(refusal ? 0 : -1) ?? null;
    // A new area is there to be named.
    if (kit.tool === "area") this.unfolded.value = ["areas", areaId];
    this.stroke.value = null;
  }

  #newRefusal(next: MapFile): string | undefined {
    const known = this.position.peek().refused.map(({ message }) => message);
    const refused = positionOf(next, this.tables).refused.map(({ message }) => message);
    return refused.find((message) => !known.includes(message));
  }

  #go(history: History<Draft>): void {
    if (history === this.history.peek()) return;
    this.history.value = history;
    this.picking.value = null;
    keep(this.id, history.present.text);
  }

  /** What was chosen, as far as the present rules and size allow it. */
  #usableKit(): Kit {
    const chosen = this.#chosen.value;
    const { tables } = this;
    const symbols = compileRules(tables).terrain.map(({ symbol }) => symbol);
    const isKnown = Object.hasOwn(tables[chosen.piece.list], chosen.piece.type);
    const isPossible = symmetriesFor(gridOf(this.file.value)).includes(chosen.symmetry);
    return {
      ...chosen,
      symbol: symbols.includes(chosen.symbol) ? chosen.symbol : (symbols[1] ?? symbols[0]),
      piece: isKnown ? chosen.piece : { list: "units", type: Object.keys(tables.units)[0] },
      symmetry: isPossible ? chosen.symmetry : "half",
    };
  }

  /** A value that is worked out again only when a part of the file changes. */
  #following<Value>(
    partOf: (file: MapFile) => unknown,
    compute: () => Value,
  ): ReadonlySignal<Value> {
    const part = computed(() => JSON.stringify(partOf(this.file.value)));
    return computed(() => {
      void part.value;
      return compute();
    });
  }
}
