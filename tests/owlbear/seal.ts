// Seals standard input as the extension would, so that a test can store a long fight at once.
import { readFileSync } from "node:fs";
import { seal } from "../../web/src/room/sealing";

const [key = "", label = ""] = process.argv.slice(-2);
process.stdout.write(seal(readFileSync(0, "utf8"), Buffer.from(key, "hex"), label));
