/** Registers the service worker. `offer` is called once a newer build has been fetched whole. */
export async function keepOffline(offer: (update: () => void) => void): Promise<void> {
  const workers = navigator.serviceWorker;
  const registration = await workers.register("offline.js");

  function update() {
    if (!registration.waiting) return location.reload();
    workers.addEventListener("controllerchange", () => location.reload());
    registration.waiting.postMessage("take-over");
  }

  const look = () => {
    if (registration.waiting && registration.active) offer(update);
  };
  const watch = () => registration.installing?.addEventListener("statechange", look);
  registration.addEventListener("updatefound", watch);
  watch();
  look();

  // An installed app may stay open for weeks, and never navigate.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
  registration.active?.postMessage("tidy");
  // So that a browser short of room does not clear the store. Firefox would stop to ask.
  if (matchMedia("(display-mode: standalone)").matches) await navigator.storage.persist();
}
