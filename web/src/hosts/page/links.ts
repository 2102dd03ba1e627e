import { defineTable, type TussleTable } from "../../element";
import { LINK_MARK } from "../../storage/files";

/** Starts the page's element, and hands it each shared link that the page is sent to. */
export function openPage(): TussleTable {
  defineTable();
  const table = document.querySelector("tussle-table") as TussleTable;
  // Until it is in the store the link stays in the address bar, so that a reload loses nothing.
  const onTaken = () => history.replaceState(null, "", location.href.replace(/#.*/, ""));
  const follow = () => {
    if (location.hash.startsWith(LINK_MARK))
      table._host({ link: { address: location.hash, onTaken } });
  };
  addEventListener("hashchange", follow);
  follow();
  return table;
}
