import { KeyAdvice, KeyButton } from "@salient/shell";
import { Picture } from "@salient/shell/board";
import type { VNode } from "preact";
import { chanceInTheOpen } from "../rules/odds.ts";
import type { Tables } from "../schema.ts";
import { gunOf, SOLDIERS } from "./art/soldiers.ts";
import { sampleOf } from "./art/yard.ts";
import { percent } from "./words.ts";
import "./how-to-play.css";

const DISTANCES = [3, 6, 10];

export function HowToPlay({ tables }: { readonly tables: Tables }): VNode {
  const { pawnMovement, pawnHealth, roundLimit } = tables.rules;
  return (
    <>
      <p>
        Every team plans in secret, and then everything happens at once. The last team with a pawn
        wins. With no pawn left, or after {roundLimit} rounds, it is a draw.
      </p>
      <h3>Each pawn moves or fires</h3>
      <ul>
        <li>
          Choose a pawn, then a lit tile to move up to {pawnMovement} steps, or an enemy to fire.
        </li>
        <li>
          All firing comes first, so running does not dodge this round's shots. Pawns have{" "}
          {pawnHealth} health.
        </li>
        <li>
          Shots stray. About two in three stay in the bright part of the cone, and they hit friends
          too.
        </li>
        <li>Of two pawns that want one tile, the one with more movement left gets it.</li>
      </ul>
      <h3>Weapons</h3>
      <Weapons tables={tables} />
      <h3>Ground</h3>
      <Ground tables={tables} />
      <h3>Controls</h3>
      <p>
        <kbd>1</kbd> to <kbd>9</kbd> choose a pawn. <KeyButton usual="F" /> aims at any tile,{" "}
        <KeyButton usual="M" /> moves, <KeyButton usual="H" /> holds, <KeyButton usual="Z" /> takes
        an order back and <KeyButton usual="E" /> ends your round. On the board, the arrow keys move
        a cursor and <kbd>Enter</kbd> chooses its tile.
      </p>
      <KeyAdvice />
    </>
  );
}

function Weapons({ tables }: { readonly tables: Tables }): VNode {
  return (
    <table class="firefight-table">
      <thead>
        <tr>
          {["Weapon", "Shots", "Range", `Hits at ${DISTANCES.join(" / ")} tiles`].map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {Object.entries(tables.weapons).map(([id, weapon]) => (
          <tr key={id}>
            <th scope="row">
              <Picture frame={SOLDIERS[0][gunOf(weapon)]} /> {weapon.name}
            </th>
            <td>
              {weapon.shots}
              {weapon.damage !== 1 && ` of ${weapon.damage} damage`}
            </td>
            <td>{weapon.range}</td>
            <td>
              {DISTANCES.map((tiles) => percent(chanceInTheOpen(tables, weapon, tiles))).join(
                " / ",
              )}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Ground({ tables }: { readonly tables: Tables }): VNode {
  return (
    <table class="firefight-table">
      <thead>
        <tr>
          {["Tile", "Stand on", "Cross", "Shoot over"].map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {Object.entries(tables.tiles).map(([id, kind]) => (
          <tr key={id}>
            <th scope="row">
              <Picture frame={sampleOf(kind)} /> {kind.name}
            </th>
            {(["stand", "move", "shoot"] as const).map((flag) => (
              <td key={flag}>{kind[flag] ? "Yes" : "No"}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
