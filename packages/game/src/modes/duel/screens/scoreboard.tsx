import { Button, classes, SideBadge, sideColour } from "@salient/shell";
import { Picture } from "@salient/shell/board";
import type { VNode } from "preact";
import type { CreatureFacts } from "../describe.ts";
import { PLAYERS } from "../rules/opening.ts";
import { AURAS, CREATURES } from "./art/creatures.ts";
import type { Controls } from "./controls.ts";
import { Stat } from "./creature-card.tsx";
import { playerName } from "./words.ts";
import "./scoreboard.css";

interface SideProps {
  readonly controls: Controls;
  readonly player: number;
}

export function Scoreboard({ controls }: { readonly controls: Controls }): VNode {
  return (
    <div class="duel-scoreboard">
      {PLAYERS.map((player) => (
        <Side key={player} controls={controls} player={player} />
      ))}
      <b class="duel-versus figure" aria-hidden="true">
        VS
      </b>
    </div>
  );
}

function Side({ controls, player }: SideProps): VNode {
  const { creatures, toMove } = controls.shown.value;
  const creature = creatures[player];
  const seat = controls.session.seats[player];
  const row = creature && controls.session.config.tables.creatures[creature.type];
  return (
    <section
      class={classes("duel-side", `duel-side-${player}`, toMove === player && "is-active")}
      style={{ "--side": sideColour(player), "--aura": row ? AURAS[row.art] : "transparent" }}
      aria-label={playerName(player)}
    >
      <div class="duel-portrait">{row && <Picture frame={CREATURES[row.art]} />}</div>
      <h2>
        <SideBadge player={player}>{row?.name ?? "No creature yet"}</SideBadge>
        <small>{seat === "human" ? playerName(player) : `Computer (${seat})`}</small>
      </h2>
      {creature && <Figures {...{ controls, player, creature }} />}
    </section>
  );
}

function Figures({
  controls,
  player,
  creature,
}: SideProps & { readonly creature: CreatureFacts }): VNode {
  const { world, canOrder, viewer } = controls.session.view.value;
  const { fullEnergy } = world.tables.rules;
  const { skill } = world.tables.creatures[creature.type];
  const isFull = creature.energy >= fullEnergy;
  const aim = (at: number | null) => (): void => {
    controls.aiming.value = at;
  };
  return (
    <>
      <div class="duel-figures">
        <Stat name="hp" value={creature.hp} />
        <Stat name="attack" value={creature.attack} />
        <Stat name="speed" value={creature.speed} />
      </div>
      <div class={classes("duel-energy", isFull && "is-full")}>
        <Stat name="energy" value={creature.energy} />
        <i style={{ "--share": creature.energy / fullEnergy }} />
      </div>
      <div class="duel-skill" onPointerEnter={aim(player)} onPointerLeave={aim(null)}>
        <Button
          variant={isFull ? "primary" : "plain"}
          aria-label={`Skill: ${skill.name}`}
          aria-keyshortcuts="S"
          disabled={!(isFull && canOrder && viewer === player)}
          onClick={() => controls.submit({ order: "skill" })}
        >
          {skill.name}
        </Button>
      </div>
    </>
  );
}
