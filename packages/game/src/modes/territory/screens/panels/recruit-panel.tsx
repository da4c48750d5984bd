import { buildingAt, buildingTypeOf } from "@salient/ecs-core";
import { Button, classes, Icon, IconButton, Tooltip } from "@salient/shell";
import type { VNode } from "preact";
import { largeBatch } from "../command/recruiting.ts";
import { recruitsAt, recruitsOf } from "../command/roster.ts";
import type { Hud } from "../hud.ts";
import { trainingFact } from "../insight/trait-facts.ts";
import { RECRUIT_KEYS, SHORTCUTS } from "../shortcuts.ts";
import { figure } from "../words.ts";
import { Card } from "./card.tsx";
import * as icons from "./icons.ts";
import { CommandButton, Portrait, Stats, unitStats } from "./parts.tsx";
import { ClassName, UnitSheet } from "./unit-sheet.tsx";

export function RecruitPanel({ hud }: { readonly hud: Hud }): VNode {
  const { world, commander } = hud;
  const { yard } = commander.recruiting;
  const player = commander.player ?? 0;
  // A unit keeps its key from one building to the next.
  const keyed = recruitsOf(world, player);
  return (
    <section class="territory-recruit" aria-label="Recruit">
      <YardControls hud={hud} />
      <div class="territory-cards">
        {(yard === undefined ? keyed : recruitsAt(world, player, yard)).map((row) => (
          <RecruitCard key={row} hud={hud} row={row} shortcut={RECRUIT_KEYS[keyed.indexOf(row)]} />
        ))}
      </div>
    </section>
  );
}

function YardControls({ hud }: { readonly hud: Hud }): VNode {
  const { commander, world } = hud;
  const { recruiting } = commander;
  const { yard, yards, orders, batch, choosesMix } = recruiting;
  if (yard === undefined) return <header>You have no building that can recruit.</header>;
  const { name } = buildingTypeOf(world, buildingAt(world, yard));
  const waiting = orders?.waiting.reduce((sum, { count }) => sum + count, 0) ?? 0;
  const isAdvised = hud.coach.advice.value?.button?.panel === "repeat";
  const many = largeBatch(world.rules);
  const small = { hud, size: "small", variant: "ghost" } as const;
  return (
    <header>
      <h2 class="eyebrow">Recruit</h2>
      <CommandButton {...small} class="territory-yard" shortcut={SHORTCUTS.yard}>
        {name} {yards.length > 1 && `${yards.indexOf(yard) + 1}/${yards.length}`}
      </CommandButton>
      {waiting > 0 && (
        <IconButton
          size="small"
          variant="ghost"
          icon="trash"
          label={`Dismiss the ${figure(waiting)} waiting, for their gold`}
          onClick={() => recruiting.dismiss()}
        />
      )}
      <Tooltip content={`Recruit ${many} at a time, as Shift does.`}>
        <Button
          size="small"
          variant="ghost"
          class="button-square"
          aria-label={`Recruit ×${many}`}
          pressed={batch.value > 1}
          onClick={() => {
            batch.value = batch.value > 1 ? 1 : many;
          }}
        >
          ×{many}
        </Button>
      </Tooltip>
      <CommandButton
        {...small}
        class={classes("territory-worded", isAdvised && "territory-advised")}
        aria-label={SHORTCUTS.repeat.label}
        shortcut={SHORTCUTS.repeat}
        icon={choosesMix.value ? "check" : icons.repeat}
        pressed={choosesMix.value || Boolean(orders?.repeat)}
      >
        <span>Repeat</span>
      </CommandButton>
      <CommandButton
        {...small}
        class="territory-worded"
        aria-label={SHORTCUTS.rally.label}
        shortcut={SHORTCUTS.rally}
        icon={icons.rally}
        pressed={commander.holds({ kind: "rally", yard })}
      >
        <span>Rally</span>
      </CommandButton>
    </header>
  );
}

function RecruitCard(props: {
  readonly hud: Hud;
  readonly row: number;
  readonly shortcut?: string;
}): VNode {
  const { hud, row, shortcut } = props;
  const { commander, world, session, coach, device } = hud;
  const { recruiting } = commander;
  const { orders } = recruiting;
  const type = world.rules.units[row];
  const countIn = (batches: readonly { type: number; count: number }[]): number =>
    batches.reduce((sum, batch) => sum + (batch.type === row ? batch.count : 0), 0);
  const [waiting, repeated] = [countIn(orders?.waiting ?? []), countIn(recruiting.mix)];
  const { training } = world.traits.units[row];
  const isTraining = orders?.waiting[0]?.type === row && training > 1;
  const advised = coach.advice.value?.button;
  const gestures = `Shift-click for ${largeBatch(world.rules)}. Right-click to repeat.`;
  return (
    <Card
      name={type.name}
      kind={<ClassName hud={hud} row={row} />}
      verb="Recruit"
      cost={type.cost * recruiting.batch.value}
      gold={commander.gold}
      shortcut={shortcut}
      picture={<Portrait tables={session.config.tables} of={type} side={commander.player} />}
      badge={waiting + repeated > 0 && <Orders waiting={waiting} repeated={repeated} />}
      progress={isTraining ? (orders.progress ?? 0) / training : undefined}
      isAdvised={
        recruiting.choosesMix.value || (advised?.panel === "recruit" && (advised.row ?? 0) === row)
      }
      onClick={(event) => recruiting.press(row, recruiting.countFor(event))}
      onRightClick={(event) => recruiting.toggleInMix(row, recruiting.countFor(event))}
    >
      <Stats stats={unitStats(type)} />
      <UnitSheet hud={hud} row={row} />
      <small class="muted">
        {trainingFact(world, row)} {device.value === "mouse" && gestures}
      </small>
    </Card>
  );
}

/** How many of a unit wait to come out, and how many each round of the mix buys. */
function Orders({ waiting, repeated }: { waiting: number; repeated: number }): VNode {
  return (
    <>
      {waiting > 0 && (
        <>
          {figure(waiting)}
          <span class="visually-hidden"> waiting </span>
        </>
      )}
      {repeated > 0 && (
        <>
          <Icon icon={icons.repeat} />
          {figure(repeated)}
          <span class="visually-hidden"> repeating</span>
        </>
      )}
    </>
  );
}
