import { toast } from "./toast.tsx";

/** Copies `text`, which must be selected on the page, and says how that went. `noun` names it. */
export async function copySelected(noun: string, text: string): Promise<void> {
  if (await copy(text)) toast(`The ${noun} is copied.`, "success");
  else toast(`The browser would not copy the ${noun}. It is selected: copy it by hand.`, "error");
}

async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Without HTTPS, as on a home network, a page has the old way alone.
    return document.execCommand("copy");
  }
}
