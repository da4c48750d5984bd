import { armyValues, incomeRates, playersStillIn } from "@salient/ecs-core";
import type { VNode } from "preact";
import { SideBadge } from "../../../../app/index.ts";
import type { Hud } from "../hud.ts";
import { figure, playerName } from "../words.ts";
import * as icons from "./icons.ts";
import { Stats } from "./parts.tsx";
import "./standings.css";

/** Every side's gold, income and army, for whoever is only watching. */
export function Standings({ hud: { world } }: { readonly hud: Hud }): VNode {
  const [income, army] = [incomeRates(world), armyValues(world)];
  return (
    <ul class="territory-plate territory-standings" aria-label="Sides">
      {playersStillIn(world).map((side) => (
        <li key={side}>
          <b class="figure">
            <SideBadge player={side}>{playerName(side)}</SideBadge>
          </b>
          <Stats
            stats={[
              [
                icons.gold,
                `+${figure(income[side])} a turn`,
                figure(world.state.players[side].gold),
              ],
              [icons.army, "army", figure(army[side])],
            ]}
          />
        </li>
      ))}
    </ul>
  );
}
