import { existsSync } from "node:fs";
import { cp, mkdir, readdir, readFile, rename } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { Command } from "commander";
import { writeText } from "../disk.ts";
import { examples } from "../options.ts";
import { badInput, failTo, print } from "../output.ts";

/** The build puts the template beside the command, with the packed libraries in it. */
const TEMPLATE = fileURLToPath(new URL("template", import.meta.url));

export function addNew(program: Command): void {
  program
    .command("new")
    .description("write a small working game, with its tests, to grow into your own")
    .argument("<folder>", "a new or empty folder")
    .addHelpText("after", examples("salient new my-game"))
    .action(writeProject);
}

async function writeProject(folder: string): Promise<void> {
  if (!existsSync(TEMPLATE)) {
    throw badInput("The libraries have not been packed. Run `npm run build` first.");
  }
  const fail = failTo("write a game in", folder);
  await mkdir(folder, { recursive: true }).catch(fail);
  const present = await readdir(folder).catch(fail);
  if (present.some((name) => name !== ".git")) {
    throw badInput(`Cannot write a game in ${folder}: it is not empty.`);
  }
  await cp(TEMPLATE, folder, { recursive: true }).catch(fail);
  // npm leaves a file called .gitignore out of a package.
  await rename(join(folder, "gitignore"), join(folder, ".gitignore")).catch(fail);
  await namePackage(folder);
  print(`Wrote a game in ${folder}. In that folder, run:\n\n  npm install\n  npm run dev`);
}

async function namePackage(folder: string): Promise<void> {
  const path = join(folder, "package.json");
  const manifest = JSON.parse(await readFile(path, "utf8"));
  const words = basename(resolve(folder))
    .toLowerCase()
    .match(/[a-z0-9]+/g);
  const name = words?.join("-") ?? manifest.name;
  writeText(path, `${JSON.stringify({ ...manifest, name }, null, 2)}\n`);
}
