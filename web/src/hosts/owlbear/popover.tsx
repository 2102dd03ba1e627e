// The popover. It holds nothing, so it can be closed at any moment.
import OBR, { type Theme } from "@owlbear-rodeo/sdk";
import { render } from "preact";
import { addFonts } from "../../element";
import { dropSecondTaps } from "../../ui/doubleTaps";
import { themer } from "../../ui/theme";
import { sitDown } from "./host";
import { patiently } from "./layer/patience";
import { Popover } from "./ui/Popover";
import { PopoverState } from "./ui/state";

const element = document.body.appendChild(document.createElement("div"));
const root = element.attachShadow({ mode: "open" });
const sheet = new CSSStyleSheet();
sheet.replaceSync(STYLES + OWLBEAR_STYLES);
root.adoptedStyleSheets = [sheet];
document.body.style.margin = "0";
addFonts(document);
dropSecondTaps(root);

const setTheme = themer(sheet, element);
const follow = ({ mode }: Theme) => setTheme(mode === "DARK" ? "dark" : "light");

if (OBR.isAvailable) {
  const table = await sitDown();
  OBR.theme.onChange(follow);
  follow(await patiently(() => OBR.theme.getTheme()));
  render(<Popover state={new PopoverState(table)} />, root);
} else {
  render(
    <main class="splash">
      <h1 class="wordmark">Tussle</h1>
      <p>This page is part of an extension for Owlbear Rodeo. Add it there by this address:</p>
      <b>{new URL("manifest.json", location.href).href}</b>
    </main>,
    root,
  );
}
