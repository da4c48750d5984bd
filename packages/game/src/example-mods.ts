import type { SourceFile } from "@salient/runtime";

const TEXTS = import.meta.glob<string>("../../../mods/*.{json,jsonc}", {
  query: "?raw",
  import: "default",
  eager: true,
});

export const EXAMPLE_MODS: readonly SourceFile[] = Object.entries(TEXTS).map(([path, content]) => ({
  name: path.slice(path.lastIndexOf("mods/")),
  content,
}));
