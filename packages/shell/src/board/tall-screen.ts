import { signal } from "@preact/signals";

const query = globalThis.matchMedia?.("(aspect-ratio < 3 / 4)");
const isTall = signal(query?.matches ?? false);
query?.addEventListener("change", ({ matches }) => {
  isTall.value = matches;
});

/** Whether a board of this size has across and down exchanged. Components follow its changes. */
export function standsUpright(size: { readonly width: number; readonly height: number }): boolean {
  return isTall.value && size.width > size.height;
}
