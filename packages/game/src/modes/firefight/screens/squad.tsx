import { Button, Key } from "@salient/shell";
import { Picture } from "@salient/shell/board";
import type { VNode } from "preact";
import type { PawnView } from "../describe.ts";
import { gunOf, SOLDIERS } from "./art/soldiers.ts";
import type { Controls } from "./controls.ts";
import type { ShotOdds } from "./shot-odds.ts";
import { percent } from "./words.ts";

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
              <strong class="figure">
                {pawn.weapon.name} <small class="muted">range {pawn.weapon.range}</small>
              </strong>
              <Plan pawn={pawn} odds={controls.oddsOf(pawn)} />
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
          Move <Key usual="M" />
        </Button>
        <Button
          disabled={!selected}
          pressed={!!selected && tool === "fire"}
          onClick={() => controls.setTool("fire")}
        >
          Fire <Key usual="F" />
        </Button>
        <Button disabled={!selected} onClick={() => controls.hold()}>
          Hold <Key usual="H" />
        </Button>
      </div>
    </>
  );
}

function Plan(props: { readonly pawn: PawnView; readonly odds: ShotOdds | null }): VNode {
  const { pawn, odds } = props;
  const kind = odds?.risksFriend ? "risky" : (pawn.plan?.order ?? "none");
  return <span class={`firefight-plan firefight-plan-${kind}`}>{planOf(pawn, odds)}</span>;
}

function planOf({ plan }: PawnView, odds: ShotOdds | null): string {
  if (!plan) return "Holds";
  if (plan.order === "move") return `Moves ${plan.path.length - 1}`;
  if (!odds) return "Fires";
  return odds.risksFriend ? "Friend!" : `Fires ${percent(odds.enemy)}`;
}
