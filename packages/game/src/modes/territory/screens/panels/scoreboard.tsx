import { currentTurn, dominationScore } from "@salient/ecs-core";
import { Icon, SideBadge, sideColour, Tooltip } from "@salient/shell";
import type { VNode } from "preact";
import { hasMission } from "../../missions/mission.ts";
import { TURN_MS } from "../../pace.ts";
import { isFriend, teamsOf } from "../command/sides.ts";
import type { Hud } from "../hud.ts";
import type { Tally } from "../insight/tally.ts";
import { counted, figure, playerName, signed } from "../words.ts";
import * as icons from "./icons.ts";
import "./scoreboard.css";

/** The player's gold and income, each side's territory, and the turn. */
export function Scoreboard({ hud }: { readonly hud: Hud }): VNode {
  const { world, commander } = hud;
  return (
    <div class="territory-score" data-crowded={world.players > 2}>
      {commander.player !== null && (
        <Purse gold={commander.gold} tally={hud.tallies.value[commander.player]} />
      )}
      {(!hasMission(world) || world.mission.hasUsualVictory) && <Shares hud={hud} />}
      <Turn hud={hud} />
    </div>
  );
}

function Purse({ gold, tally }: { readonly gold: number; readonly tally: Tally }): VNode {
  const { income, upkeep } = tally;
  const purse = (
    <p class="territory-purse" data-losing={upkeep > income}>
      <Icon icon={icons.gold} />
      <span class="visually-hidden">Gold</span>
      <b>{figure(gold)}</b>
      <small>
        {signed(income - upkeep)}
        <span> a turn{upkeep > 0 && <i class="muted">, after {figure(upkeep)} upkeep</i>}</span>
      </small>
    </p>
  );
  if (upkeep === 0) return purse;
  const help = `Your buildings pay ${figure(income)} a turn, and your units cost ${figure(upkeep)}.`;
  return <Tooltip content={help}>{purse}</Tooltip>;
}

/** One bar that the sides share, or in a race to domination a bar each, which is full at the goal. */
function Shares({ hud }: { readonly hud: Hud }): VNode {
  const { world } = hud;
  const goal = dominationScore(world);
  const race = `Hold ${figure(goal ?? 0)} for ${counted(world.traits.domination?.turns ?? 0, "turn")} to win. Otherwise the`;
  const help = `Territory: the land around each side's buildings. ${goal === null ? "The" : race} most wins at turn ${world.rules.turnLimit}.`;
  return (
    <Tooltip content={help}>
      <div class="territory-shares" data-race={goal !== null}>
        <ul aria-label="Territory">
          {teamsOf(world).map((team) => (
            <Team key={team[0]} hud={hud} team={team} goal={goal} />
          ))}
        </ul>
        {goal === null ? (
          <Meter hud={hud} sides={teamsOf(world).flat()} />
        ) : (
          <p class="territory-goal">
            <Icon icon={icons.domination} />
            <span class="visually-hidden">Domination at </span>
            {figure(goal)}
          </p>
        )}
      </div>
    </Tooltip>
  );
}

function Team(props: { hud: Hud; team: readonly number[]; goal: number | null }): VNode {
  const { hud, team, goal } = props;
  const tallies = team.map((side) => hud.tallies.value[side]);
  const land = tallies.reduce((sum, tally) => sum + tally.land, 0);
  const isOwn = isFriend(hud.world, hud.commander.player, team[0]);
  return (
    <li aria-current={isOwn}>
      {team.slice(0, -1).map((side) => (
        <SideBadge key={side} player={side} />
      ))}
      <SideBadge player={team[team.length - 1]}>
        <small>{isOwn ? "You" : team.map(playerName).join(" + ")}</small>
        <b>{tallies.every(({ isOut }) => isOut) ? "out" : figure(land)}</b>
      </SideBadge>
      {goal !== null && <Meter hud={hud} sides={team} full={goal} />}
    </li>
  );
}

/** The sides' territories end to end. Without `full`, they fill it. */
function Meter(props: { hud: Hud; sides: readonly number[]; full?: number }): VNode {
  const { hud, sides, full = 1 } = props;
  return (
    <div class="territory-meter">
      {sides.map((side) => (
        <i
          key={side}
          style={{ flexGrow: hud.tallies.value[side].land / full, background: sideColour(side) }}
        />
      ))}
    </div>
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
