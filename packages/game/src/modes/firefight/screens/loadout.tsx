import { IconButton } from "@salient/shell";
import { Picture } from "@salient/shell/board";
import type { VNode } from "preact";
import type { Tables } from "../schema.ts";
import { gunOf, SOLDIERS } from "./art/soldiers.ts";
import "./loadout.css";

interface LoadoutProps {
  readonly tables: Tables;
  readonly team: number;
  /** One for each pawn. */
  readonly weapons: readonly string[];
  /** The most pawns that the team may have. */
  readonly room: number;
  onChange(weapons: string[]): void;
}

/** How many of a team's pawns carry each weapon. */
export function Loadout({ tables, team, weapons, room, onChange }: LoadoutProps): VNode {
  return (
    <ul class="firefight-loadout">
      {Object.entries(tables.weapons).map(([id, weapon]) => {
        const count = weapons.filter((each) => each === id).length;
        return (
          <li key={id}>
            <Picture frame={SOLDIERS[team][gunOf(weapon)]} />
            <span>
              <strong class="figure">{weapon.name}</strong>
              <small class="muted">
                {weapon.shots} {weapon.shots === 1 ? "shot" : "shots"}, range {weapon.range}
              </small>
            </span>
            <IconButton
              icon="minus"
              label={`One ${weapon.name} fewer`}
              disabled={count === 0 || weapons.length === 1}
              onClick={() => onChange(weapons.toSpliced(weapons.lastIndexOf(id), 1))}
            />
            <output class="figure">{count}</output>
            <IconButton
              icon="plus"
              label={`One ${weapon.name} more`}
              disabled={weapons.length >= room}
              onClick={() => onChange([...weapons, id])}
            />
          </li>
        );
      })}
    </ul>
  );
}
