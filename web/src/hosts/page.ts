// The static page: the element, with its bout kept in this browser.
import { TussleTable } from "../element";

// Two copies of the site on one origin keep their bouts apart.
const prefix = `tussle:${new URL(".", import.meta.url).pathname}:`;
const table = document.querySelector("tussle-table");

if (table instanceof TussleTable) {
  table.store = {
    read: (key) => localStorage.getItem(prefix + key),
    write: (key, text) => localStorage.setItem(prefix + key, text),
  };
}
