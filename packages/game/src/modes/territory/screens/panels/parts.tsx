// Small pieces that several panels are made of.
import type { Battlefield, BuildingType, Entity, UnitType } from "@salient/ecs-core";
import { Button, classes, Icon, type IconSource, ownKey, Tooltip } from "@salient/shell";
import type { ComponentProps, VNode } from "preact";
import { buildingPortrait, unitPortrait } from "../../board/index.ts";
import type { TerritoryTables } from "../../schema/tables.ts";
import { byType, groupBy } from "../command/pieces.ts";
import type { Hud } from "../hud.ts";
import type { Shortcut } from "../shortcuts.ts";
import { figure, incomeOf, points } from "../words.ts";
import * as icons from "./icons.ts";
import "./parts.css";

interface PortraitProps {
  readonly tables: TerritoryTables;
  readonly of: UnitType | BuildingType;
  readonly side: number | null;
}

export function Portrait({ tables, of, side }: PortraitProps): VNode {
  const paint = "movement" in of ? unitPortrait : buildingPortrait;
  return <img class="territory-portrait" src={paint(tables, of.id, side ?? 0)} alt="" />;
}

export type Stat = readonly [icon: IconSource, name: string, value: string];

export function Stats({ stats }: { readonly stats: readonly Stat[] }): VNode {
  return (
    <span class="territory-stats">
      {stats.map(([icon, name, value]) => (
        <span key={name}>
          <Icon icon={icon} />
          <b>{value}</b> {name}
        </span>
      ))}
    </span>
  );
}

/** A unit's type, with the unit's own figures in place of the table's. */
export function ownFigures(world: Battlefield, unit: Entity): UnitType {
  const { Unit, Health, Damage, Speed } = world.components;
  return {
    ...world.rules.units[Unit.type[unit]],
    hp: Health.max[unit],
    damage: Damage.amount[unit],
    range: Damage.range[unit],
    movement: Speed.movement[unit],
  };
}

/** Units that are alike in type and in every figure, together. */
export function byFigures(world: Battlefield, units: readonly Entity[]): Entity[][] {
  const { Health, Damage, Speed } = world.components;
  const keyOf = (unit: Entity): string =>
    [Health.max, Damage.amount, Damage.range, Speed.movement].map((column) => column[unit]).join();
  return byType(world, units).flatMap(([, kin]) => [...groupBy(kin, keyOf).values()]);
}

export function unitStats(type: UnitType): Stat[] {
  const { hp, damage, range, movement, upkeep = 0 } = type;
  return [
    [icons.health, "health", points(hp)],
    [icons.damage, "damage", points(damage)],
    [icons.reach, "range", figure(range)],
    [icons.move, "movement", figure(movement)],
    ...(upkeep > 0 ? [[icons.gold, "a turn", `−${points(upkeep)}`] as const] : []),
  ];
}

export function buildingStats(type: BuildingType, hp = type.hp): Stat[] {
  const health = hp < type.hp ? `${points(hp)}/${points(type.hp)}` : points(hp);
  const stats: (Stat | false)[] = [
    [icons.health, "health", health],
    [icons.defence, "defence", points(type.defence)],
    type.income > 0 && [icons.gold, "a turn", `+${figure(incomeOf(type))}`],
    type.rangeBonus > 0 && [icons.reach, "range", `+${type.rangeBonus}`],
  ];
  return stats.filter((stat) => stat !== false);
}

interface CommandProps extends ComponentProps<typeof Button> {
  readonly hud: Hud;
  readonly shortcut: Shortcut;
}

/** The button of a command that has a key. Without children it shows its icon alone. */
export function CommandButton({ hud, shortcut, ...rest }: CommandProps): VNode {
  const tip = (
    <>
      <b>{shortcut.label}</b> <kbd>{ownKey(shortcut.key)}</kbd>
      <br />
      {shortcut.help}
    </>
  );
  return (
    <Tooltip content={tip}>
      <Button
        aria-label={rest.children ? undefined : shortcut.label}
        aria-keyshortcuts={ownKey(shortcut.key)}
        onClick={() => shortcut.run(hud)}
        {...rest}
        class={classes(!rest.children && "button-square", rest.class)}
      />
    </Tooltip>
  );
}
