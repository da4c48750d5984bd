/** Objects that a match makes, and that nothing should keep afterwards. Worlds hold `Int32Array`s. */
const CLASSES = [
  "WebGL2RenderingContext",
  "WebGLTexture",
  "WebGLBuffer",
  "ImageBitmap",
  "Worker",
  "ResizeObserver",
  "Int32Array",
];

/** What a page holds after its garbage has been collected: `bytes`, and counts by name. */
export async function measureHoldings(page) {
  const devtools = await page.context().newCDPSession(page);
  // Twice, since the page's objects and the browser's own keep each other for one more round.
  await devtools.send("HeapProfiler.collectGarbage");
  await devtools.send("HeapProfiler.collectGarbage");
  const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
  const counts = { nodes, listeners: jsEventListeners, runningWorkers: page.workers().length };
  for (const name of CLASSES) counts[name] = 0;
  let bytes = 0;
  for (const { type, name, size } of objectsIn(await takeHeapSnapshot(devtools))) {
    // Compiled code goes on growing as more of it gets hot.
    if (type !== "code") bytes += size;
    if (["object", "native"].includes(type) && CLASSES.includes(name)) counts[name]++;
  }
  await devtools.detach();
  return { bytes, counts };
}

/** The counts that have risen, and by how much. */
export function growthBetween(before, after) {
  const changes = Object.entries(after.counts).map(([name, count]) => [
    name,
    count - before.counts[name],
  ]);
  return Object.fromEntries(changes.filter(([, change]) => change > 0));
}

async function takeHeapSnapshot(devtools) {
  const chunks = [];
  devtools.on("HeapProfiler.addHeapSnapshotChunk", ({ chunk }) => chunks.push(chunk));
  await devtools.send("HeapProfiler.takeHeapSnapshot");
  return JSON.parse(chunks.join(""));
}

function* objectsIn({ snapshot, nodes, strings }) {
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [type, name, size] = ["type", "name", "self_size"].map((field) => fields.indexOf(field));
  for (let at = 0; at < nodes.length; at += fields.length) {
    yield {
      type: types[type][nodes[at + type]],
      name: strings[nodes[at + name]],
      size: nodes[at + size],
    };
  }
}
