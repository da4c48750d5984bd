// Finds folders that import each other, which Biome cannot. Within one folder, each subfolder counts
// as a whole and each loose file on its own, and imports among them must run one way.
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";

const RELATIVE_IMPORT = /(?:from |import |import\()"(\.[^"]+\.tsx?)"/g;
const SOURCE = /\.tsx?$/;
const IS_TEST = /\.test\.|(^|\/)(testing|tests)\//;

/** Each cycle under `root`, as the imports that make it up. */
export function findCycles(root) {
  const graph = new Map();
  for (const [from, to] of importsUnder(root)) {
    const [a, b] = siblingsOf(from, to);
    graph.set(a, (graph.get(a) ?? new Map()).set(b, `${from} imports ${to}`));
  }
  const cycles = [];
  const done = new Set();
  const visit = (path) => {
    const node = path.at(-1);
    for (const next of graph.get(node)?.keys() ?? []) {
      if (path.includes(next)) {
        const loop = [...path.slice(path.indexOf(next)), next];
        const steps = loop.slice(1).map((to, index) => graph.get(loop[index]).get(to));
        if (!loop.every((each) => SOURCE.test(each))) cycles.push(steps);
      } else if (!done.has(next)) {
        visit([...path, next]);
      }
    }
    done.add(node);
  };
  for (const node of graph.keys()) if (!done.has(node)) visit([node]);
  return cycles;
}

function importsUnder(root) {
  return readdirSync(root, { recursive: true })
    .map((file) => file.replaceAll("\\", "/"))
    .filter((file) => SOURCE.test(file) && !IS_TEST.test(file))
    .flatMap((file) =>
      Array.from(readFileSync(`${root}/${file}`, "utf8").matchAll(RELATIVE_IMPORT), ([, path]) => [
        file,
        posix.join(posix.dirname(file), path),
      ]),
    );
}

/** Both paths, cut off after the first step in which they differ. */
function siblingsOf(...paths) {
  const [a, b] = paths.map((path) => path.split("/"));
  const depth = a.findIndex((step, index) => step !== b[index]) + 1;
  return [a, b].map((steps) => steps.slice(0, depth).join("/"));
}
