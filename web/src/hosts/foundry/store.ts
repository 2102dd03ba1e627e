// The bouts at rest: one record each in the world, and their secrets in this browser alone.
import type { Reconciled } from "../../runtime/protocol";
import * as settings from "./layer/settings";

const COMMANDS_REMEMBERED = 200;

type Texts = Record<string, string>;

export class Store {
  readonly records: Texts;
  readonly secrets: Texts;
  #done: string[];
  #isUnsaved = false;

  constructor() {
    const text = settings.read("bouts");
    const { records, done } = settings.parsed(text);
    // What cannot be read is kept, as a record that Python will turn down.
    this.records = (records as Texts | undefined) ?? (text ? { unreadable: text } : {});
    this.#done = Array.isArray(done) ? done : [];
    this.secrets = settings.secrets();
  }

  hasDone(command: string): boolean {
    return this.#done.includes(command);
  }

  /** Records a command. It is saved with its change, so that another tab will not repeat it. */
  noteDone(command: string): void {
    this.#done = [...this.#done, command].slice(-COMMANDS_REMEMBERED);
  }

  async save(changes: Reconciled["records"]): Promise<void> {
    for (const [name, change] of Object.entries(changes)) {
      this.#isUnsaved ||= change?.record !== this.records[name];
      if (change) this.records[name] = change.record;
      else delete this.records[name];
      if (change?.secret) this.secrets[name] = change.secret;
      else delete this.secrets[name];
    }
    // A full browser costs only the sealed choices, which are then asked again after a reload.
    if (Object.keys(changes).length) await settings.setSecrets(this.secrets).catch(console.warn);
    if (!this.#isUnsaved) return;
    await settings.write("bouts", JSON.stringify({ records: this.records, done: this.#done }));
    this.#isUnsaved = false;
  }
}
