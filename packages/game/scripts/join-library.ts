// Finishes `lib`, where the compiler has put runtime, shell and game side by side. They ship as one
// package, so they must find each other, their icons and their other files by relative paths.
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { iconModule } from "../../shell/vite/game-icons.ts";
import config from "../tsconfig.lib.json" with { type: "json" };

const PACKAGES = join(import.meta.dirname, "../..");
const LIB = join(PACKAGES, "game/lib");
const PATHS: Readonly<Record<string, readonly string[]>> = config.compilerOptions.paths;

const SIBLING = /"(@salient\/(?:runtime|shell)[^"]*)"/g;
const ICON = /"virtual:icon\/([\w-]+)"/g;
const STYLE_SHEET = /^import "(\.[^"]+\.css)";$/gm;
const STYLE_URL = /url\("(\.[^"]+)"\)/g;
const FILE_URL = /(?<=new URL\(")\.[^"]+(?=", import\.meta\.url\))/g;

const icons = new Set<string>();
for (const name of readdirSync(LIB, { recursive: true, encoding: "utf8" })) {
  const file = join(LIB, name);
  if (name.endsWith(".js")) rewrite(file, finishModule);
  if (name.endsWith(".d.ts")) rewrite(file, finishDeclarations);
}
// The icons and the typeface in it are under licences of their own.
cpSync(join(PACKAGES, "../CREDITS.md"), join(LIB, "CREDITS.md"));
mkdirSync(join(LIB, "icons"));
for (const icon of icons) writeFileSync(join(LIB, "icons", `${icon}.js`), await iconModule(icon));

function rewrite(file: string, change: (text: string, file: string) => string): void {
  writeFileSync(file, change(readFileSync(file, "utf8"), file));
}

/** No line is added or removed, so the source map stays true. */
function finishModule(text: string, file: string): string {
  for (const [, path] of text.matchAll(STYLE_SHEET)) copyBeside(file, path);
  return linkSiblings(text, file)
    .replace(ICON, (_, icon: string) => {
      icons.add(icon);
      return specifier(file, join(LIB, "icons", `${icon}.js`));
    })
    .replace(FILE_URL, (path) => {
      if (!path.endsWith(".ts")) copyBeside(file, path);
      return compiled(path);
    });
}

function finishDeclarations(text: string, file: string): string {
  return linkSiblings(text, file).replace(STYLE_SHEET, "");
}

function linkSiblings(text: string, file: string): string {
  return text.replace(SIBLING, (_, name: string) =>
    specifier(file, join(LIB, "game", compiled(PATHS[name][0]))),
  );
}

function copyBeside(file: string, path: string): void {
  const target = join(dirname(file), path);
  cpSync(join(PACKAGES, relative(LIB, target)), target);
  if (!target.endsWith(".css")) return;
  for (const [, url] of readFileSync(target, "utf8").matchAll(STYLE_URL)) copyBeside(target, url);
}

function specifier(from: string, to: string): string {
  return JSON.stringify(
    relative(dirname(from), to)
      .replaceAll("\\", "/")
      .replace(/^(?!\.)/, "./"),
  );
}

function compiled(path: string): string {
  return path.replace(/\.tsx?$/, ".js");
}
