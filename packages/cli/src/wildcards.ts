import { existsSync } from "node:fs";
import { isAbsolute } from "node:path";
import { convertPathToPattern, globSync } from "tinyglobby";

/**
 * Expands `*` and `?` in paths, as cmd and PowerShell leave that to the program. A path that names a
 * file as it stands, or that matches nothing, stays as it is.
 */
export function expandWildcards(paths: readonly string[]): string[] {
  return paths.flatMap((path) => {
    if (!/[*?]/.test(path) || existsSync(path)) return path;
    const pattern = path.replace(/[^*?]+/g, convertPathToPattern);
    const found = globSync(pattern, { absolute: isAbsolute(path), expandDirectories: false });
    return found.length > 0 ? found.sort() : path;
  });
}
