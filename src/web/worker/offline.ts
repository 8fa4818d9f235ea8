// The service worker. It keeps one whole version of the page, and a newer takes over once no tab has this one open.
// scripts/web/site puts `version` and `files` in front of it, and moves it to the top of the site.

declare const version: string;
declare const files: string[];

const worker = self as unknown as ServiceWorkerGlobalScope;
// Other pages on the same host have caches too.
const family = `volley ${worker.registration.scope} `;

async function keepAll(): Promise<void> {
  const cache = await caches.open(family + version);
  await cache.addAll(files.map((file) => new Request(file, { cache: "no-cache" })));
}

async function dropOlder(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(family) && name !== family + version) {
      await caches.delete(name);
    }
  }
  await worker.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const url = request.url.replace(/\/index\.html(?=$|[?#])/, "/");
  return (await caches.match(url, { cacheName: family + version, ignoreSearch: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => {
  event.waitUntil(keepAll());
});
worker.addEventListener("activate", (event) => {
  event.waitUntil(dropOlder());
});
worker.addEventListener("fetch", (event) => {
  event.respondWith(answer(event.request));
});
