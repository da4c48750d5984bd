import type { VNode } from "preact";
import { Button } from "../../../app/index.ts";
import { Picture } from "../../shared/screens/picture.tsx";
import type { PawnView } from "../views.ts";
import { gunOf, SOLDIERS } from "./art/soldiers.ts";
import type { Controls } from "./controls.ts";

/** The viewer's pawns with their plans, and the tools that give them one. */
export function Squad({ controls }: { readonly controls: Controls }): VNode {
  const { selected, tool, squad } = controls;
  const { canOrder } = controls.session.view.value;
  return (
    <>
      <ul class="firefight-squad" aria-label="Your pawns">
        {squad.map((pawn, index) => (
          <li key={pawn.id}>
            <button
              type="button"
              aria-pressed={pawn.id === selected?.id}
              disabled={!canOrder}
              onClick={() => controls.select(pawn.id)}
            >
              <Picture frame={SOLDIERS[pawn.team][gunOf(pawn.weapon)]} />
              <strong class="figure">{pawn.weapon.name}</strong>
              <span class={`firefight-plan firefight-plan-${pawn.plan?.order ?? "none"}`}>
                {planOf(pawn)}
              </span>
              {index < 9 && <kbd>{index + 1}</kbd>}
            </button>
          </li>
        ))}
      </ul>
      <div class="firefight-tools">
        <Button
          disabled={!selected}
          pressed={!!selected && tool === "move"}
          onClick={() => controls.setTool("move")}
        >
          Move <kbd>M</kbd>
        </Button>
        <Button
          disabled={!selected}
          pressed={!!selected && tool === "fire"}
          onClick={() => controls.setTool("fire")}
        >
          Fire <kbd>F</kbd>
        </Button>
        <Button disabled={!selected} onClick={() => controls.hold()}>
          Hold <kbd>H</kbd>
        </Button>
      </div>
    </>
  );
}

function planOf({ plan }: PawnView): string {
  if (!plan) return "Holds";
  return plan.order === "fire" ? "Fires" : `Moves ${plan.path.length - 1}`;
}
