import type { SourceFile } from "@salient/runtime";

const TEXTS = import.meta.glob<string>("../../../mods/*.{json,jsonc}", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** As data URIs. */
const PICTURES = import.meta.glob<string>("../../../mods/**/*.{png,webp}", {
  query: "?inline",
  import: "default",
  eager: true,
});

export const EXAMPLE_MODS: readonly SourceFile[] = Object.entries(TEXTS).map(([path, content]) => ({
  name: path.slice(path.lastIndexOf("mods/")),
  content,
  pictureAt: (picture) => PICTURES[`../../../mods/${picture}`]?.split(",")[1],
}));
