import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { Preferences, type Preferred } from "../storage/preferences";
import { useChanges } from "./context";

/** The page provides its own. These are a tabletop host's, which all of its windows share. */
export const PreferencesContext = createContext(new Preferences("tussle:hosted"));

/** Returns a preference and its setter, as `useState` does. */
export function usePreference<K extends keyof Preferred>(key: K) {
  const preferences = useContext(PreferencesContext);
  useChanges(preferences);
  return [preferences.get(key), (value: Preferred[K]) => preferences.set(key, value)] as const;
}
