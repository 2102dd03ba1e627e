// tussle.html, which carries every file that it needs.
import { usePacked } from "../../runtime/assets";
import { openPage } from "./links";

const packed = document.getElementById("packed");
usePacked(JSON.parse(packed?.textContent ?? "{}"));
packed?.remove();
openPage();
