import { preview } from "vite";

const SUB_PATH = "/any/sub-path/";

/** Serves a folder as static files, under a sub-path on a free port, and notes which are asked for. */
export async function serve(folder) {
  const requested = new Set();
  const note = ({ url }, _response, next) => {
    if (url.startsWith(SUB_PATH)) requested.add(url.slice(SUB_PATH.length) || "index.html");
    next();
  };
  const server = await preview({
    configFile: false,
    appType: "mpa",
    base: SUB_PATH,
    build: { outDir: folder },
    preview: { host: "127.0.0.1", port: 0 },
    plugins: [
      { name: "note-requests", configurePreviewServer: (it) => void it.middlewares.use(note) },
    ],
  });
  const url = `http://127.0.0.1:${server.httpServer.address().port}${SUB_PATH}`;
  return { url, requested, close: () => server.close() };
}
