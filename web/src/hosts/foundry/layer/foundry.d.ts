// What Tussle adds to Foundry, for the community types.
import "fvtt-types";

declare module "fvtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }
  interface RequiredModules {
    tussle: true;
  }
  interface SettingConfig {
    "tussle.showsNpcs": boolean;
    "tussle.rollsForNpcs": boolean;
    "tussle.movesTokens": boolean;
  }
  interface FlagConfig {
    Actor: { tussle: { edits: string } };
    ChatMessage: { tussle: { card: string } };
  }
}
