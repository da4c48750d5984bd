import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { Button, Dialog } from "../ui/index.ts";
import { rewrite } from "./history.ts";
import { addMod, BLANK_TITLE, library, type OwnMod, stemOf, updateMod } from "./library.ts";
import { fileNameOf, labelOf, switchOn, titleOf } from "./mod-stack.ts";

/** A mod from a file, an example or a link. */
type Arrival = Pick<OwnMod, "name" | "mode" | "content" | "madeOn">;

/** Those that seem to be another edition of a mod in the library, until the player has decided. */
const undecided = signal<readonly Arrival[]>([]);

/** Adds a mod, and returns its name. With `null`, the Mods screen first asks whether it replaces one. */
export function receiveMod(arrival: Arrival): string | null {
  const { mode, content } = arrival;
  const twin = library.value.find((mod) => mod.mode === mode && mod.content === content);
  if (twin || !earlierEdition(arrival)) return settle(twin?.name ?? add(arrival), arrival);
  undecided.value = [...undecided.value, arrival];
  return null;
}

export function ReplaceDialog({
  onAdded,
}: {
  onAdded(modeId: string, name: string): void;
}): ComponentChildren {
  const arrival = undecided.value.at(0);
  if (!arrival) return null;
  const old = earlierEdition(arrival);
  const close = (): void => {
    undecided.value = undecided.value.slice(1);
  };
  const finish = (name: string): void => {
    close();
    onAdded(arrival.mode, settle(name, arrival));
  };
  const keepBoth = (): void => {
    if (old) updateMod(old.name, { isOn: false });
    finish(add(arrival));
  };
  const replace = (name: string): void => {
    rewrite(name, arrival.content);
    finish(name);
  };
  const actions = (
    <>
      <Button onClick={keepBoth}>Keep both</Button>
      <Button variant="primary" onClick={() => (old ? replace(old.name) : keepBoth())}>
        Replace
      </Button>
    </>
  );
  return (
    <Dialog
      title="Replace the earlier one?"
      class="mods-invitation"
      actions={actions}
      onClose={close}
    >
      <p>
        You have “{titleOf(old ?? arrival)}” already, and this one differs. Replacing it keeps its
        place in the list, and can be undone. If you keep both, the earlier one is unticked.
      </p>
    </Dialog>
  );
}

function add({ name, mode, content }: Arrival): string {
  return addMod(name, mode, content);
}

function settle(name: string, { madeOn }: Arrival): string {
  if (madeOn) updateMod(name, { madeOn });
  switchOn(name);
  return name;
}

/** A mod with the same file name or title. A second download is often called "army (1).json". */
function earlierEdition(arrival: Arrival): OwnMod | undefined {
  const stem = stemOf(fileNameOf(arrival)).replace(/ ?\(\d+\)$/, "");
  const title = labelOf(arrival, "name");
  const editions = library.value.filter((mod) => {
    const own = stemOf(fileNameOf(mod));
    const hasTitle = title !== "" && title !== BLANK_TITLE && labelOf(mod, "name") === title;
    const hasName = [own, own.replace(/(-\d+| ?\(\d+\))$/, "")].includes(stem);
    return mod.mode === arrival.mode && (hasTitle || hasName);
  });
  return editions.findLast(({ isOn }) => isOn) ?? editions.at(-1);
}
