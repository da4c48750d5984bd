// Keeps one whole build for offline play. The build turns this file into `sw.js`.
//
// A new worker waits until the tabs of the old build have closed, so they keep their own files.
// The page itself comes from the network when there is one, so an update needs no waiting.

declare const BUILD: { readonly version: string; readonly files: readonly string[] };
declare const registration: ServiceWorkerRegistration;
declare const clients: { claim(): Promise<void> };

/** The project is checked against the DOM's types, which leave out those of service workers. */
interface WorkerEvent {
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare function addEventListener(type: string, listener: (event: WorkerEvent) => void): void;

const PATIENCE_MS = 4000;

const { scope } = registration;
/** Caches belong to the origin, where other copies of the game may live too. */
const FAMILY = `salient ${scope} `;
const CACHE = FAMILY + BUILD.version;
const FILES = new Set(BUILD.files.map((file) => scope + file));

addEventListener("install", (event) => event.waitUntil(keepBuild()));

addEventListener("activate", (event) =>
  event.waitUntil(dropOtherBuilds().then(() => clients.claim())),
);

addEventListener("fetch", (event) => {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  if (request.method !== "GET") return;
  if (address === scope || address === `${scope}index.html`) {
    event.respondWith(freshPage(request));
  } else if (FILES.has(address)) {
    event.respondWith(kept(address).then((response) => response ?? fetch(request)));
  }
});

/** The kept page stands in when the host is out of reach, failing or slow. */
async function freshPage(request: Request): Promise<Response> {
  const fresh = fetch(request);
  const tooLate = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  const answer = await Promise.race([fresh.catch(() => null), tooLate]);
  return answer && answer.status < 500 ? answer : ((await kept(scope)) ?? fresh);
}

async function keepBuild(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll([new Request(scope, { cache: "reload" }), ...FILES]);
}

async function dropOtherBuilds(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

function kept(address: string): Promise<Response | undefined> {
  return caches.match(address, { cacheName: CACHE, ignoreVary: true });
}

export type {};
