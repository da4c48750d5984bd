import type { JsonObject } from "@salient/ecs-core";
import type { VNode } from "preact";
import type { Game } from "../catalogue.ts";
import { Dialog } from "../ui/index.ts";

interface HowToPlayProps {
  readonly game: Game;
  readonly tables: JsonObject;
  onClose(): void;
}

export function HowToPlayDialog({ game, tables, onClose }: HowToPlayProps): VNode {
  return (
    <Dialog title={`How to play ${game.card.title}`} size="large" onClose={onClose}>
      <div class="prose">
        <game.screens.HowToPlay tables={tables} />
      </div>
    </Dialog>
  );
}
