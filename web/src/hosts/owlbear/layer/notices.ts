import OBR from "@owlbear-rodeo/sdk";
import type { Host } from "../../../room/host";
import texts from "../../../room/texts.json";

export const text: Host["text"] = (key, words = {}) =>
  ((texts as Record<string, string>)[key] ?? key).replace(/\{(\w+)\}/g, (_, name) =>
    String(words[name]),
  );

export const warn: Host["warn"] = (key, words) =>
  void OBR.notification.show(text(key, words), "ERROR").catch(console.warn);

export const notify = (key: string): void =>
  void OBR.notification.show(text(key), "SUCCESS").catch(console.warn);
