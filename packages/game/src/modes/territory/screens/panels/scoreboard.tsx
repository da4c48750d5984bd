import { currentTurn } from "@salient/ecs-core";
import { Icon, SideBadge, sideColour, Tooltip } from "@salient/shell";
import type { VNode } from "preact";
import { TURN_MS } from "../../pace.ts";
import type { Hud } from "../hud.ts";
import { figure, playerName } from "../words.ts";
import * as icons from "./icons.ts";
import "./scoreboard.css";

/** The player's gold and income, each side's territory, and the turn. */
export function Scoreboard({ hud }: { readonly hud: Hud }): VNode {
  const { world, commander } = hud;
  return (
    <div class="territory-score" data-crowded={world.players > 2}>
      {commander.player !== null && (
        <p class="territory-purse">
          <Icon icon={icons.gold} />
          <span class="visually-hidden">Gold</span>
          <b>{figure(commander.gold)}</b>
          <small>
            +{figure(hud.tallies.value[commander.player].income)}
            <span> a turn</span>
          </small>
        </p>
      )}
      <Shares hud={hud} />
      <Turn hud={hud} />
    </div>
  );
}

function Shares({ hud: { world, commander, tallies } }: { readonly hud: Hud }): VNode {
  const help = `Territory: the land around each side's buildings. The most wins at turn ${world.rules.turnLimit}.`;
  return (
    <Tooltip content={help}>
      <div class="territory-shares">
        <ul aria-label="Territory">
          {tallies.value.map(({ land, isOut }, side) => (
            <li key={side} aria-current={side === commander.player}>
              <SideBadge player={side}>
                <small>{side === commander.player ? "You" : playerName(side)}</small>
                <b>{isOut ? "out" : figure(land)}</b>
              </SideBadge>
            </li>
          ))}
        </ul>
        <div class="territory-meter">
          {tallies.value.map(({ land }, side) => (
            <i key={side} style={{ flexGrow: land, background: sideColour(side) }} />
          ))}
        </div>
      </div>
    </Tooltip>
  );
}

function Turn({ hud: { world, pace } }: { readonly hud: Hud }): VNode {
  const { turnLimit } = world.rules;
  const turn = world.outcome ? world.turnsPlayed : currentTurn(world);
  const speed = pace?.speed.value ?? 1;
  return (
    <div class="territory-turn">
      <p>
        <small>Turn</small> <b>{turn}</b> <small>/ {turnLimit}</small>
      </p>
      <div class="territory-meter">
        {pace && !world.outcome && (
          <i
            key={turn}
            data-paused={pace.paused.value}
            style={{ animationDuration: `${TURN_MS / speed}ms` }}
          />
        )}
      </div>
    </div>
  );
}
