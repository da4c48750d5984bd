import { SideBadge } from "@salient/shell";
import type { VNode } from "preact";
import type { Hud } from "../hud.ts";
import { figure, playerName, signed } from "../words.ts";
import * as icons from "./icons.ts";
import { Stats } from "./parts.tsx";
import "./standings.css";

/** Every side's gold, income and army, for whoever is only watching. */
export function Standings({ hud: { tallies } }: { readonly hud: Hud }): VNode {
  return (
    <ul class="territory-plate territory-standings" aria-label="Sides">
      {tallies.value.map(
        ({ gold, income, upkeep, army, isOut, isHidden }, side) =>
          !isOut && (
            <li key={side}>
              <b class="figure">
                <SideBadge player={side}>{playerName(side)}</SideBadge>
              </b>
              <Stats
                stats={[
                  [icons.gold, `${signed(income - upkeep)} a turn`, isHidden ? "?" : figure(gold)],
                  [icons.army, isHidden ? "in sight" : "army", figure(army)],
                ]}
              />
            </li>
          ),
      )}
    </ul>
  );
}
