import { currentTurn, incomeRates, territoryScores } from "@salient/ecs-core";
import type { VNode } from "preact";
import { Icon, SideBadge, sideColour, Tooltip } from "../../../../app/index.ts";
import { TURN_MS } from "../../pace.ts";
import type { Hud } from "../hud.ts";
import { figure, playerName } from "../words.ts";
import * as icons from "./icons.ts";
import "./scoreboard.css";

/** Gold, income, the turn and each side's territory. A spectator sees everyone's gold. */
export function Scoreboard({ hud }: { readonly hud: Hud }): VNode {
  const { world, commander } = hud;
  const { player } = commander;
  const income = incomeRates(world);
  const purses = player === null ? [...income.keys()] : [player];
  return (
    <div class="territory-score" data-crowded={purses.length > 1 || world.players > 2}>
      <p class="territory-purses">
        {purses.map((side) => (
          <span key={side} class="territory-purse">
            <span style={{ color: player === null ? sideColour(side) : undefined }}>
              <Icon icon={icons.gold} />
            </span>
            <span class="visually-hidden">{player === null && playerName(side)} Gold</span>
            <b>{figure(world.state.players[side].gold)}</b>
            <small>
              +{figure(income[side])}
              <span> a turn</span>
            </small>
          </span>
        ))}
      </p>
      <Shares hud={hud} />
      <Turn hud={hud} />
    </div>
  );
}

function Shares({ hud: { world, commander } }: { readonly hud: Hud }): VNode {
  const land = territoryScores(world);
  const help = `Territory: the land around each side's buildings. The most wins at turn ${world.rules.turnLimit}.`;
  return (
    <Tooltip content={help}>
      <div class="territory-shares">
        <ul aria-label="Territory">
          {land.map((score, side) => (
            <li key={side} aria-current={side === commander.player}>
              <SideBadge player={side}>
                <small>{side === commander.player ? "You" : playerName(side)}</small>
                <b>{world.state.players[side].isOut ? "out" : figure(score)}</b>
              </SideBadge>
            </li>
          ))}
        </ul>
        <div class="territory-meter">
          {land.map((score, side) => (
            <i key={side} style={{ flexGrow: score, background: sideColour(side) }} />
          ))}
        </div>
      </div>
    </Tooltip>
  );
}

function Turn({ hud: { world, session } }: { readonly hud: Hud }): VNode {
  const { turnLimit } = world.rules;
  const turn = world.outcome ? world.turnsPlayed : currentTurn(world);
  const speed = session.clock?.speed.value ?? 1;
  const isRunning = session.clock?.paused.value === false && !world.outcome;
  return (
    <div class="territory-turn">
      <p>
        <small>Turn</small> <b>{turn}</b> <small>/ {turnLimit}</small>
      </p>
      <div class="territory-meter">
        {isRunning && (
          <i key={`${turn} ${speed}`} style={{ animationDuration: `${TURN_MS / speed}ms` }} />
        )}
      </div>
    </div>
  );
}
