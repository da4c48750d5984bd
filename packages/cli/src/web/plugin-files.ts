// Plug-ins as a browser needs them. Only files that their code names are served, and their imports
// of our libraries are pointed at the page's own copies: an import map would not reach its workers.
import { readFile } from "node:fs/promises";
import { basename, extname } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { init, parse } from "es-module-lexer";

export const PLUGINS_PATH = "plugins";

export interface PluginFiles {
  /** The name of each plug-in's own file. */
  readonly entries: readonly string[];
  readonly contents: ReadonlyMap<string, string | Buffer>;
  /** What a browser will fail to find. */
  readonly warnings: readonly string[];
}

/** A string in a module that names another file or a package. */
interface Reference {
  readonly specifier: string;
  readonly start: number;
  readonly end: number;
}

const SCRIPTS = [".js", ".mjs"];
const RELATIVE = /^\.\.?\//;
const ASSET = /new URL\(\s*(["'`])([^"'`$:]+)\1,\s*import\.meta\.url\s*\)/dg;

/** `libraries` gives, for each package that the page shares, its file in the page's folder. */
export async function gatherPluginFiles(
  paths: readonly string[],
  libraries: Readonly<Record<string, string>>,
): Promise<PluginFiles> {
  await init();
  const names = new Map<string, string>();
  const nameOf = (url: URL): string => {
    const path = fileURLToPath(url);
    const name = names.get(path) ?? `${names.size}-${basename(path).replace(/[^\w.-]/g, "_")}`;
    names.set(path, name);
    return name;
  };
  const warnings: string[] = [];
  const addressOf = (specifier: string, importer: string): string => {
    if (RELATIVE.test(specifier)) return `./${nameOf(new URL(specifier, pathToFileURL(importer)))}`;
    if (Object.hasOwn(libraries, specifier)) return `../${libraries[specifier]}`;
    warnings.push(`${importer} imports "${specifier}". A browser needs it bundled in.`);
    return specifier;
  };

  const entries = paths.map((path) => nameOf(pathToFileURL(path)));
  const contents = new Map<string, string | Buffer>();
  // The loop goes on to the files that it adds.
  for (const [path, name] of names) {
    const bytes = await readFile(path).catch(() => null);
    if (!bytes) warnings.push(`A plug-in names ${path}, which cannot be read.`);
    else if (!SCRIPTS.includes(extname(path))) contents.set(name, bytes);
    else
      contents.set(
        name,
        rewrite(String(bytes), (specifier) => addressOf(specifier, path)),
      );
  }
  return { entries, contents, warnings };
}

function rewrite(source: string, addressOf: (specifier: string) => string): string {
  return referencesIn(source)
    .sort((a, b) => b.start - a.start)
    .reduce(
      (text, { specifier, start, end }) =>
        text.slice(0, start) + addressOf(specifier) + text.slice(end),
      source,
    );
}

function referencesIn(source: string): Reference[] {
  const imports = parse(source)[0].flatMap((found): Reference[] => {
    const { specifier, start, end } = found;
    if (!specifier || (found.type === "dynamic" && found.glob)) return [];
    // The lexer's range takes in the quotes of a dynamic import.
    const quote = found.type === "dynamic" ? 1 : 0;
    return [{ specifier, start: start + quote, end: end - quote }];
  });
  const assets = Array.from(source.matchAll(ASSET), (match): Reference => {
    const [start, end] = match.indices?.[2] ?? [0, 0];
    return { specifier: `./${match[2]}`, start, end };
  });
  return [...imports, ...assets];
}
