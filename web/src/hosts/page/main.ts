// The static page: the element, shared links, and a copy of the site for use offline.
import { openPage } from "./links";
import { keepOffline } from "./updates";

const table = openPage();

// Later rather than sooner, so that the copy is made from the browser's cache.
table.addEventListener(
  "tussle-ready",
  () =>
    keepOffline((run) =>
      table._host({
        offer: { text: "A new version of Tussle is ready.", label: "Update", run },
      }),
    ).catch(() => {
      // Without a service worker the page works all the same, while it can be reached.
    }),
  { once: true },
);
