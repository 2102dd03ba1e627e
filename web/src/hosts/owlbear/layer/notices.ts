import OBR from "@owlbear-rodeo/sdk";
import type { Host } from "../../../room/host";
import texts from "../../../room/texts.json";
import { inTime } from "./patience";

export const text: Host["text"] = (key, words = {}) =>
  ((texts as Record<string, string>)[key] ?? key).replace(/\{(\w+)\}/g, (_, name) =>
    String(words[name]),
  );

export const warn: Host["warn"] = (key, words) =>
  inTime(() => OBR.notification.show(text(key, words), "ERROR"));

export const notify = (key: string): void =>
  inTime(() => OBR.notification.show(text(key), "SUCCESS"));
