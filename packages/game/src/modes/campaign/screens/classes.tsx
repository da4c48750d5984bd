import { SideBadge } from "@salient/shell";
import { Picture, StatCard } from "@salient/shell/board";
import type { VNode } from "preact";
import { SIDES, type Tables } from "../schema.ts";
import { FIGURES, lookOf } from "./art/figures.ts";
import "./classes.css";

/** Every class of the active tables, with its figures at rank 1. */
export function Classes({ tables }: { readonly tables: Tables }): VNode {
  return (
    <div class="campaign-classes">
      {Object.entries(tables.classes).map(([id, kind]) => (
        <div key={id}>
          <Picture frame={FIGURES[lookOf(kind)]} />
          <StatCard
            title={<SideBadge player={SIDES.indexOf(kind.side)}>{kind.name}</SideBadge>}
            stats={{
              Attack: kind.attack,
              Defence: kind.defence,
              Move: kind.move,
              Reach: kind.reach,
            }}
          />
        </div>
      ))}
    </div>
  );
}
