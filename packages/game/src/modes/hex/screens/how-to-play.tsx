import type { VNode } from "preact";
import type { HexTables } from "../schema.ts";
import { formatRange } from "./words.ts";

export function HowToPlay({ tables }: { readonly tables: HexTables }): VNode {
  return (
    <>
      <p>
        Remove every enemy unit. Red begins, and each turn belongs to a single unit. After{" "}
        {tables.rules.turnLimit} turns the battle is a draw.
      </p>
      <h3>A turn in three clicks</h3>
      <ol>
        <li>Choose one of your units.</li>
        <li>
          Choose where it goes, up to its speed in steps, or its own cell to stay. It must walk
          around other units and the black walls.
        </li>
        <li>
          Choose an enemy beside it to attack. Any other cell ends the turn without an attack.
        </li>
      </ol>
      <p>
        Damage is rolled for each attack. Point at an enemy to see how far it can walk. It strikes
        one cell further than that: wait beyond it, and the first blow is yours.
      </p>
      <table>
        <thead>
          <tr>
            <th>Unit</th>
            <th>HP</th>
            <th>Damage</th>
            <th>Speed</th>
          </tr>
        </thead>
        <tbody>
          {Object.entries(tables.units).map(([id, { name, hp, damage, speed }]) => (
            <tr key={id}>
              <th scope="row">{name}</th>
              <td>{hp}</td>
              <td>{formatRange(damage)}</td>
              <td>{speed}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <h3>Keyboard and touch</h3>
      <p>
        <kbd>Tab</kbd> to the field, move the cursor with the arrow keys, and choose with{" "}
        <kbd>Enter</kbd>. <kbd>Esc</kbd> or a right click takes a choice back. On a touch screen,
        hold a unit to read its figures, and pinch to zoom.
      </p>
    </>
  );
}
