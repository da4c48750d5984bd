import { type Signal, signal } from "@preact/signals";
import { type Cell, entityById, NO_ENTITY, type Refusal } from "@salient/ecs-core";
import { sameCell } from "@salient/renderer";
import { playSound, type Session } from "@salient/shell";
import { refuse } from "@salient/shell/board";
import { type CharacterView, campaignStandings, characterView } from "../describe.ts";
import { checkOrder } from "../rules/actions.ts";
import type { CampaignEvent, CampaignTypes, CampaignWorld } from "../rules/world.ts";
import type { CampaignOrder } from "../schema.ts";

/** The position that the board shows. During an animation, the world is a turn ahead of it. */
export interface Shown {
  readonly level: number;
  readonly toMove: number;
  readonly scores: readonly number[];
  readonly characters: readonly CharacterView[];
}

export type LevelWon = Extract<CampaignEvent, { type: "level-won" }>;

/** What a click on a cell would do. The pointer, the highlight and the click all ask for it. */
export type Intent =
  | { readonly kind: "nothing" }
  | { readonly kind: "select"; readonly id: number }
  | { readonly kind: "order"; readonly order: CampaignOrder }
  | ({ readonly kind: "refused" } & Pick<Refusal, "reason">);

export function shownOf(world: CampaignWorld): Shown {
  return {
    level: world.state.level,
    toMove: world.state.toMove,
    scores: campaignStandings(world).map(({ score }) => score),
    characters: world.characters().map((character) => characterView(world, character)),
  };
}

/** What the board and its panels share. */
export class Controls {
  readonly session: Session<CampaignTypes>;
  readonly shown: Signal<Shown>;
  /** The level-ups that the player has yet to read. */
  readonly report = signal<LevelWon | null>(null);
  /** It stays selected from turn to turn, as a fight usually takes several blows. */
  readonly selectedId = signal<number | null>(null);

  constructor(session: Session<CampaignTypes>) {
    this.session = session;
    this.shown = signal(shownOf(session.view.peek().world));
  }

  /** The selected character, while the viewer may give it an order. */
  get selected(): CharacterView | null {
    const { world, canOrder, viewer } = this.session.view.value;
    const character = entityById(world, this.selectedId.value ?? 0);
    if (!canOrder || character === NO_ENTITY) return null;
    const view = characterView(world, character);
    return view.owner === viewer ? view : null;
  }

  characterOn(cell: Cell): CharacterView | undefined {
    return this.shown.value.characters.find(({ at }) => sameCell(at, cell));
  }

  intentAt(cell: Cell): Intent {
    const { world, viewer, canOrder } = this.session.view.value;
    if (!canOrder || viewer === null) return { kind: "nothing" };
    const other = this.characterOn(cell);
    if (other?.owner === viewer) return { kind: "select", id: other.id };
    const from = this.selected?.at;
    if (!from) {
      const reason = "Choose one of your own characters first.";
      return other ? { kind: "refused", reason } : { kind: "nothing" };
    }
    const order: CampaignOrder = other
      ? { order: "attack", from, at: cell }
      : { order: "move", from, to: cell };
    const refusal = checkOrder(world, viewer, order);
    return refusal ? { kind: "refused", reason: refusal.reason } : { kind: "order", order };
  }

  click(cell: Cell): void {
    const intent = this.intentAt(cell);
    if (intent.kind === "select") this.select(intent.id);
    if (intent.kind === "refused") refuse(intent.reason);
    if (intent.kind !== "order") return;
    const refusal = this.session.submit(intent.order);
    if (refusal) refuse(refusal.reason);
  }

  select(id: number): void {
    this.selectedId.value = id;
    playSound("select");
  }

  deselect(): boolean {
    const hadSelection = this.selected !== null;
    this.selectedId.value = null;
    return hadSelection;
  }
}
