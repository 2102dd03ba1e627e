// The service worker. Each build has a cache of its own, which is filled whole or not at all.
export {};

declare const self: ServiceWorkerGlobalScope;

const PAGE = "index.html";
const scope = new URL(self.registration.scope);
const prefix = `tussle:${scope.pathname}:`;

async function fetchChecked(name: string, integrity: string): Promise<[string, Response]> {
  async function attempt(cache: RequestCache) {
    // Some hosts add to a page on its way out, so the page is known by the build that it names.
    const checks = name === PAGE ? {} : { integrity };
    const response = await fetch(`${name}?v=${BUILD}`, { cache, ...checks });
    const body = await response.blob();
    if (!response.ok || (name === PAGE && !(await body.text()).includes(BUILD)))
      throw new Error(`${name} is not of build ${BUILD}`);
    // Made anew, since a browser will not show a page that was redirected.
    return new Response(body, { headers: response.headers });
  }
  return [name, await attempt("default").catch(() => attempt("reload"))];
}

async function install(): Promise<void> {
  const files = Object.entries(OFFLINE_FILES).map((file) => fetchChecked(...file));
  const fetched = await Promise.all(files);
  const cache = await caches.open(prefix + BUILD);
  await Promise.all(fetched.map((file) => cache.put(...file)));
}

/** Deletes older builds, unless a tab might still be running one. */
async function tidy(): Promise<void> {
  const tabs = await self.clients.matchAll({ type: "window" });
  if (tabs.length > 1 || self.registration.installing || self.registration.waiting) return;
  for (const name of await caches.keys())
    if (name.startsWith(prefix) && name !== prefix + BUILD) await caches.delete(name);
}

async function answer(request: Request, name: string, build: string): Promise<Response> {
  const options = { cacheName: prefix + build, ignoreVary: true };
  return (await caches.match(name, options)) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) =>
  event.waitUntil(event.data === "take-over" ? self.skipWaiting() : tidy()),
);
self.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  if (event.request.method !== "GET" || !url.href.startsWith(scope.href)) return;
  const name = url.pathname.slice(scope.pathname.length) || PAGE;
  event.respondWith(answer(event.request, name, url.searchParams.get("v") ?? BUILD));
});
