import type { SourceFile } from "@salient/runtime";

type Loader = () => Promise<readonly SourceFile[]>;

let loader: Loader | undefined;

export function setExampleMods(load: Loader | undefined): void {
  loader = load;
}

/** The examples that the app was started with. */
export async function loadExampleMods(): Promise<readonly SourceFile[]> {
  return loader?.() ?? [];
}
