import { defineTable, type TussleTable } from "../../element";
import { BrowserAddressBar, holdsLink } from "./addresses";

/** Starts the page's element, and hands it the address bar and each shared link. */
export function openPage(): TussleTable {
  defineTable();
  const table = document.querySelector("tussle-table") as TussleTable;
  const addressBar = new BrowserAddressBar();
  const follow = () => {
    if (holdsLink())
      table._host({ link: { address: location.hash, onTaken: addressBar.dropLink } });
  };
  table._host({ addressBar });
  addEventListener("hashchange", follow);
  follow();
  return table;
}
