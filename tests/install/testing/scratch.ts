import { execFileSync } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";

export const ROOT = join(import.meta.dirname, "../../..");

/** A stranger's shell: without the settings that npm and Vitest hand down. */
export const ENV = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(NODE_ENV|NODE_PATH|INIT_CWD|VITEST.*|npm_(?!config_).*|npm_config_(local_prefix|user_agent))$/i.test(
        name,
      ),
  ),
);

/** A folder outside the checkout, which goes when the file's tests end. */
export function createFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "salient-install-")));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Gives a program's output, and throws with all of it if the program fails. */
export function run(cwd, program, ...args) {
  // npm is a batch file on Windows.
  const shell = process.platform === "win32" && program === "npm";
  try {
    return execFileSync(program, args, { cwd, env: ENV, shell, encoding: "utf8", stdio: "pipe" });
  } catch ({ message, stdout }) {
    throw new Error(`${message}\n${stdout}`);
  }
}
