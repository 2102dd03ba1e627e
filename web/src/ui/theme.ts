export type Theme = "dark" | "light";

/** Returns a way to have a sheet follow a host's own theme, which need not be the device's. */
export function themer(sheet: CSSStyleSheet, host: HTMLElement): (theme: Theme) => void {
  // A popped-out window has its own classes, so `instanceof` would miss its rules.
  const media = [...sheet.cssRules].flatMap((rule) => (rule as CSSMediaRule).media ?? []);
  const dark = media.filter(({ mediaText }) => /prefers-color-scheme: ?dark/.test(mediaText));
  return (theme) => {
    for (const each of dark) each.mediaText = theme === "dark" ? "all" : "not all";
    host.style.colorScheme = theme;
  };
}
