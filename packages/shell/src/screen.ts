import type { ComponentChildren } from "preact";
import type { Route } from "./router.ts";
import type { IconSource } from "./ui/icon.tsx";

export type Screen = (props: { readonly route: Route }) => ComponentChildren;

export interface ScreenEntry {
  load(): Promise<Screen>;
  /** Gives it a button in the main menu: after the shell's own, or with `isFirst` before them. */
  readonly menu?: { readonly label: string; readonly icon: IconSource; readonly isFirst?: boolean };
}
