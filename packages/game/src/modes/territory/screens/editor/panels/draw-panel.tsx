import { NOBODY } from "@salient/ecs-core";
import { Button, Segmented, Select, SideBadge, toast } from "@salient/shell";
import type { VNode } from "preact";
import { gridOf, MAX_PLAYERS, type PieceList } from "../../../editor/map-file.ts";
import { namesOf, renameArea } from "../../../editor/names.ts";
import { piecesAt } from "../../../editor/pieces.ts";
import { SYMMETRIES, symmetriesFor } from "../../../editor/symmetry.ts";
import { makeSymmetric } from "../../../editor/terrain.ts";
import { ownerOfPiece, TERRAIN_TOOLS } from "../../../editor/tools.ts";
import { playerName } from "../../words.ts";
import { describeTile } from "../board/map-view.tsx";
import { pieceImage, terrainImages } from "../board/pictures.ts";
import { EntryForm } from "../forms/entry-form.tsx";
import { FigureField, TextField } from "../forms/inputs.tsx";
import type { Editor } from "../state/editor.ts";
import { Controls } from "./controls.tsx";
import { BRUSH_SIZES, TOOLS } from "./tools.ts";

interface Props {
  readonly editor: Editor;
}

export function DrawPanel({ editor }: Props): VNode {
  const { tool } = editor.kit.value;
  return (
    <>
      <p class="muted editor-advice">
        <strong>{TOOLS[tool].name}.</strong> {TOOLS[tool].advice}
      </p>
      {tool === "select" && <Selection editor={editor} />}
      {tool === "area" && <Areas editor={editor} />}
      {TERRAIN_TOOLS.includes(tool) && <Terrains editor={editor} />}
      {(tool === "place" || tool === "owner") && <Owners editor={editor} />}
      {tool === "place" && <Pieces editor={editor} />}
      {tool !== "area" && <SymmetryChoice editor={editor} />}
      <Controls />
    </>
  );
}

function Terrains({ editor }: Props): VNode {
  const { tool, symbol, brushSize } = editor.kit.value;
  const { world } = editor.position.peek();
  const images = terrainImages(editor.tables, world);
  return (
    <>
      <fieldset class="editor-palette" aria-label="Terrain">
        {world.rules.terrain.map((row, index) => (
          <Button
            key={row.id}
            pressed={row.symbol === symbol}
            onClick={() => editor.take({ symbol: row.symbol })}
          >
            <img src={images[index]} alt="" />
            {row.name}
          </Button>
        ))}
      </fieldset>
      {tool === "brush" && (
        <Segmented
          label="Brush size"
          value={brushSize}
          options={BRUSH_SIZES.map((value) => ({ value, label: `${value}` }))}
          onChange={(size) => editor.take({ brushSize: size })}
        />
      )}
    </>
  );
}

function Owners({ editor }: Props): VNode {
  const chosen = editor.kit.value.owner;
  return (
    <fieldset class="editor-owners" aria-label="Owner">
      {[...Array(MAX_PLAYERS).keys(), null].map((owner) => (
        <Button
          key={owner}
          size="small"
          pressed={owner === chosen}
          onClick={() => editor.take({ owner })}
        >
          <SideBadge player={owner ?? NOBODY}>{playerName(owner ?? NOBODY)}</SideBadge>
        </Button>
      ))}
    </fieldset>
  );
}

function Pieces({ editor }: Props): VNode {
  const { piece: held, owner, count } = editor.kit.value;
  const { tables } = editor;
  const { rules } = editor.position.peek().world;
  const palette = (list: PieceList, label: string): VNode => (
    <fieldset class="editor-palette" aria-label={label}>
      {rules[list].map(({ id: type, name }) => {
        const piece = { list, type };
        return (
          <Button
            key={type}
            pressed={held.list === list && held.type === type}
            onClick={() => editor.take({ piece })}
          >
            <img src={pieceImage(tables, list, type, ownerOfPiece({ piece, owner }))} alt="" />
            {name}
          </Button>
        );
      })}
    </fieldset>
  );
  return (
    <>
      {palette("buildings", "Buildings")}
      {palette("units", "Units")}
      {held.list === "units" && (
        <FigureField
          label="Units at a time"
          value={count}
          min={1}
          max={tables.rules.stackLimit}
          onChange={(many) => editor.take({ count: many })}
        />
      )}
    </>
  );
}

function Selection({ editor }: Props): VNode | null {
  const cell = editor.selected.value;
  if (!cell) return null;
  return (
    <>
      <p>{describeTile(editor, cell)}</p>
      <ul class="editor-entries">
        {piecesAt(editor.file.value, cell).map(({ list, index, piece: { type, owner } }) => (
          <EntryForm
            key={`${list} ${index}`}
            editor={editor}
            path={[list, index]}
            isOpen
            summary={<img src={pieceImage(editor.tables, list, type, owner)} alt="" />}
          />
        ))}
      </ul>
    </>
  );
}

function Areas({ editor }: Props): VNode {
  const ids = namesOf(editor.file.value, "area");
  const rename = (from: string, typed: string): void => {
    const to = typed.trim().toLowerCase();
    if (to === from) return;
    if (to === "" || ids.includes(to))
      return void toast("Each area needs an id of its own.", "error");
    editor.edit((file) => renameArea(file, from, to));
    editor.unfolded.value = ["areas", to];
  };
  return (
    <ul class="editor-entries">
      {ids.map((id, index) => (
        <EntryForm key={index} editor={editor} path={["areas", id]} summary={id}>
          <TextField
            label="Id"
            value={id}
            maxLength={60}
            hint="Players see an area only if it has a label."
            onChange={(to) => rename(id, to)}
          />
        </EntryForm>
      ))}
    </ul>
  );
}

function SymmetryChoice({ editor }: Props): VNode {
  const { symmetry, tool } = editor.kit.value;
  const options = symmetriesFor(gridOf(editor.file.value)).map((value) => ({
    value,
    label: SYMMETRIES[value].name,
  }));
  return (
    <>
      <Select
        label="Symmetry"
        hint={symmetry !== "none" && "What you do is repeated for the other sides."}
        value={symmetry}
        options={options.toReversed()}
        onChange={(chosen) => editor.take({ symmetry: chosen })}
      />
      {symmetry !== "none" && TERRAIN_TOOLS.includes(tool) && (
        <Button size="small" onClick={() => editor.edit((file) => makeSymmetric(file, symmetry))}>
          Make the terrain symmetric now
        </Button>
      )}
    </>
  );
}
