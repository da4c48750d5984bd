import { extname } from "node:path";
import { pathToFileURL } from "node:url";

/** The default export of a user's module. Where Node's error leaves them guessing, this says more. */
export async function importDefault(path: string): Promise<unknown> {
  try {
    return (await import(pathToFileURL(path).href)).default;
  } catch (error) {
    if ((error as NodeJS.ErrnoException | null)?.code === "ERR_UNKNOWN_FILE_EXTENSION") {
      throw new Error(`This Node cannot import a ${extname(path)} file. It must be JavaScript.`);
    }
    if (!(error instanceof SyntaxError)) throw error;
    throw new Error(`${error.message}. \`node ${path}\` shows where.`);
  }
}
