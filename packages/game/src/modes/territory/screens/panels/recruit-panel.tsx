import { buildingAt, buildingTypeOf, yardAt } from "@salient/ecs-core";
import { Button, Icon, IconButton, Tooltip } from "@salient/shell";
import type { VNode } from "preact";
import { yardsOf } from "../command/pieces.ts";
import type { Hud } from "../hud.ts";
import { batchOf, RECRUIT_KEYS, SHORTCUTS } from "../shortcuts.ts";
import { figure } from "../words.ts";
import { Card } from "./card.tsx";
import * as icons from "./icons.ts";
import { CommandButton, Portrait, Stats, unitStats } from "./parts.tsx";

export function RecruitPanel({ hud }: { readonly hud: Hud }): VNode {
  return (
    <section class="territory-recruit" aria-label="Recruit">
      <YardControls hud={hud} />
      <div class="territory-cards">
        {hud.world.rules.units.map(({ id }, row) => (
          <RecruitCard key={id} hud={hud} row={row} />
        ))}
      </div>
    </section>
  );
}

function YardControls({ hud }: { readonly hud: Hud }): VNode {
  const { commander, world, batch } = hud;
  const { yard: tile, choosesRepeat } = commander;
  if (tile === undefined) return <header>You have no building that can recruit.</header>;
  const yards = yardsOf(world, commander.player);
  const yard = yardAt(world, tile);
  const { name } = buildingTypeOf(world, buildingAt(world, tile));
  const waiting = yard?.waiting.reduce((sum, { count }) => sum + count, 0) ?? 0;
  const many = world.rules.recruitsPerTurn;
  const small = { hud, size: "small", variant: "ghost" } as const;
  return (
    <header>
      <h2 class="eyebrow">Recruit</h2>
      <CommandButton {...small} class="territory-yard" shortcut={SHORTCUTS.yard}>
        {name} {yards.length > 1 && `${yards.indexOf(tile) + 1}/${yards.length}`}
      </CommandButton>
      {waiting > 0 && (
        <IconButton
          size="small"
          variant="ghost"
          icon="trash"
          label={`Dismiss the ${figure(waiting)} waiting, for their gold`}
          onClick={() => commander.dismiss()}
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
        shortcut={SHORTCUTS.repeat}
        icon={icons.repeat}
        pressed={choosesRepeat.value || Boolean(yard?.repeat)}
      />
      <CommandButton
        {...small}
        shortcut={SHORTCUTS.rally}
        icon={icons.rally}
        pressed={commander.holds({ kind: "rally", yard: tile })}
      />
    </header>
  );
}

function RecruitCard({ hud, row }: { readonly hud: Hud; readonly row: number }): VNode {
  const { commander, world, session, coach, batch } = hud;
  const type = world.rules.units[row];
  const yard = commander.yard === undefined ? undefined : yardAt(world, commander.yard);
  const batches = yard?.waiting.filter((waiting) => waiting.type === row) ?? [];
  const waiting = batches.reduce((sum, { count }) => sum + count, 0);
  const repeats = yard?.repeat?.type === row;
  const advised = coach.advice.value?.button;
  const badge = (
    <>
      {repeats && <Icon icon={icons.repeat} />}
      {waiting > 0 && ` ${figure(waiting)}`}
      <span class="visually-hidden">{waiting > 0 ? " waiting" : " repeating"}</span>
    </>
  );
  const toggleRepeat = (event: MouseEvent): void =>
    repeats ? commander.toggleRepeat() : commander.recruit(row, batchOf(hud, event), true);
  return (
    <Card
      name={type.name}
      verb="Recruit"
      cost={type.cost * batch.value}
      gold={commander.gold}
      shortcut={RECRUIT_KEYS[row]}
      picture={<Portrait tables={session.config.tables} of={type} side={commander.player} />}
      badge={(repeats || waiting > 0) && badge}
      isAdvised={
        commander.choosesRepeat.value ||
        (advised?.panel === "recruit" && (advised.row ?? 0) === row)
      }
      onClick={(event) => commander.recruit(row, batchOf(hud, event))}
      onRightClick={toggleRepeat}
    >
      <Stats stats={unitStats(type)} />
      <span class="muted">
        Shift-click for {world.rules.recruitsPerTurn}. Right-click to repeat.
      </span>
    </Card>
  );
}
