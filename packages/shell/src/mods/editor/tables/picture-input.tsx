import { isEmbeddedPicture, messageOf, valueAt } from "@salient/runtime";
import type { VNode } from "preact";
import { FileButton, IconButton, toast } from "../../../ui/index.ts";
import { embedPicture } from "../../pictures.ts";
import type { Path } from "../../text/edit-text.ts";
import type { Editing } from "../editing.ts";
import { labelFor } from "../fields.ts";

const MAX_SHOWN = 60;

interface PictureProps {
  readonly editing: Editing;
  readonly path: Path;
}

export async function setPicture({ editing, path }: PictureProps, file: File): Promise<void> {
  try {
    editing.set(path, await embedPicture(file));
  } catch (error) {
    toast(messageOf(error), "error");
  }
}

export function PictureInput(props: PictureProps): VNode {
  const { editing, path } = props;
  return (
    <fieldset class="mods-parts" aria-label={labelFor(path)}>
      <Thumbnail {...props} />
      <FileButton accept="image/*" onFiles={([file]) => setPicture(props, file)}>
        Choose
      </FileButton>
      {valueAt(editing.draft.tables, path) !== undefined && (
        <IconButton
          icon="close"
          label="Remove the picture"
          onClick={() => editing.set(path, undefined)}
        />
      )}
    </fieldset>
  );
}

/** A path is shown as text, and never loaded. */
export function Thumbnail({ editing, path }: PictureProps): VNode | null {
  const image = valueAt(editing.draft.tables, path);
  if (isEmbeddedPicture(image))
    return <img class="mods-thumbnail" src={image} alt={labelFor(path)} />;
  return typeof image === "string" ? (
    <small class="mods-fault">{image.slice(0, MAX_SHOWN)} is missing</small>
  ) : null;
}
