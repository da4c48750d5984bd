import { buildingPrice, currentTurn } from "@salient/ecs-core";
import { classes, Icon, IconButton } from "@salient/shell";
import type { VNode } from "preact";
import { planePortrait } from "../../board/index.ts";
import { blueprintsOf } from "../command/roster.ts";
import type { Hud } from "../hud.ts";
import {
  blueprintFacts,
  buildingFacts,
  buildingSightFact,
  strikeProofNames,
} from "../insight/trait-facts.ts";
import { BUILD_KEYS, SHORTCUTS } from "../shortcuts.ts";
import { counted, figure } from "../words.ts";
import { Card } from "./card.tsx";
import * as icons from "./icons.ts";
import { buildingStats, CommandButton, Portrait, Stats } from "./parts.tsx";
import { Description } from "./unit-sheet.tsx";

export function BuildPanel({ hud }: { readonly hud: Hud }): VNode | null {
  const { world, commander } = hud;
  const rows = blueprintsOf(world, commander.player ?? 0);
  if (rows.length === 0 && !world.traits.airStrikes) return null;
  return (
    <section class="territory-build" aria-label="Build">
      <header>
        <h2 class="eyebrow">Build</h2>
        {rows.length > 0 && <ExpansionControls hud={hud} />}
      </header>
      <div class="territory-cards">
        {rows.map((row, place) => (
          <BuildCard key={row} hud={hud} row={row} shortcut={BUILD_KEYS[place]} />
        ))}
        {world.traits.airStrikes && <StrikeCard hud={hud} />}
      </div>
    </section>
  );
}

/** The reserve and the way to stop appear once somebody is expanding. */
function ExpansionControls({ hud }: { readonly hud: Hud }): VNode {
  const { expansion } = hud.commander;
  const { length } = expansion.builders;
  const isAdvised = hud.coach.advice.value?.button?.panel === "expand";
  const small = { hud, size: "small", variant: "ghost" } as const;
  return (
    <div class="territory-expansion">
      {length > 0 && (
        <>
          <IconButton
            size="small"
            variant="ghost"
            icon="close"
            label="Stop expanding"
            onClick={() => expansion.stop()}
          />
          <CommandButton {...small} shortcut={SHORTCUTS.reserve}>
            Keep <Icon icon={icons.gold} />
            {figure(expansion.reserve)}
          </CommandButton>
        </>
      )}
      <CommandButton
        {...small}
        class={classes(isAdvised && "territory-advised")}
        shortcut={SHORTCUTS.expand}
        icon={icons.expand}
      >
        Expand {length > 0 && <span class="territory-badge">{length}</span>}
      </CommandButton>
    </div>
  );
}

function BuildCard(props: {
  readonly hud: Hud;
  readonly row: number;
  readonly shortcut?: string;
}): VNode {
  const { hud, row, shortcut } = props;
  const { commander, world, session } = hud;
  const type = world.rules.buildings[row];
  const tool = { kind: "build", type: row } as const;
  const facts = [
    `Holds ${counted(type.capacity, "unit")}.`,
    type.territoryRadius > 0 && `Claims land within ${counted(type.territoryRadius, "tile")}.`,
    type.spacing > 1 && `Must be ${type.spacing} tiles from any building with income.`,
    type.recruits && !world.traits.buildings[row].recruitTypes && "Recruits units.",
    ...buildingFacts(world, row),
    world.fog !== null && buildingSightFact(world, row),
    ...blueprintFacts(world, row),
    type.limit !== null && `At most ${type.limit}.`,
  ];
  return (
    <Card
      name={type.name}
      verb="Build"
      cost={buildingPrice(world, commander.player ?? 0, row)}
      gold={commander.gold}
      shortcut={shortcut}
      picture={<Portrait tables={session.config.tables} of={type} side={commander.player} />}
      pressed={commander.holds(tool)}
      onClick={() => commander.toggleTool(tool)}
      onRightClick={() => commander.expand(row)}
    >
      <Stats stats={buildingStats(type)} />
      <Description text={session.config.tables.buildings[type.id].description} />
      {facts.filter(Boolean).join(" ")}
      {hud.device.value === "mouse" && <small class="muted">Right-click to expand with it.</small>}
    </Card>
  );
}

function StrikeCard({ hud }: { readonly hud: Hud }): VNode {
  const { commander, world } = hud;
  const { strikeCost, strikeCooldown } = world.rules;
  const side = commander.player ?? 0;
  const wait = world.state.players[side].nextStrikeTurn - currentTurn(world);
  const { label, key, help, run } = SHORTCUTS.strike;
  return (
    <Card
      name={label}
      cost={strikeCost}
      gold={commander.gold}
      shortcut={key}
      picture={<img class="territory-portrait" src={planePortrait(side)} alt="" />}
      pressed={commander.holds({ kind: "strike" })}
      wait={wait > 0 ? counted(wait, "turn") : undefined}
      onClick={() => run(hud)}
    >
      {help} Any {strikeProofNames(world)} is immune. The next can fly{" "}
      {counted(strikeCooldown, "turn")} later.
    </Card>
  );
}
