// Files, pastes and links on their way in, and files on their way out.
import { catalogue } from "../runtime/catalogue";
import type { RuleFile } from "../runtime/houseRules";
import { type FileContents, failure, type Outcome, type Request } from "../runtime/protocol";
import type { Python } from "../runtime/python";

export const LINK_MARK = "#bout=";
const MOST_READ_OF_A_RULE = 3 * 2 ** 20;

type Reader = (request: Request<"page-read">) => Promise<Outcome<FileContents>>;

export async function read(python: Python, given: File | string): Promise<Outcome<FileContents>> {
  if (python.status.name === "failed") return failure("the rules are not running");
  return readWith((request) => python.post(request), given);
}

/** Reads through `post`, for a host whose Python may be in another tab. */
export async function readWith(post: Reader, given: File | string): Promise<Outcome<FileContents>> {
  const [name, size] = typeof given === "string" ? ["", given.length] : [given.name, given.size];
  if (size > catalogue.most_bytes)
    return failure(`is larger than ${catalogue.most_bytes / 2 ** 20} MB`, name || "The text");
  if (typeof given !== "string") {
    const base64 = await encoded(given);
    if (base64 === undefined) return failure("could not be read", name);
    return post({ op: "page-read", name, base64 });
  }
  const [address, link] = given.trim().split(LINK_MARK);
  const isLink = link !== undefined && !/\s/.test(address ?? "");
  return post({
    op: "page-read",
    ...(isLink ? { name: "The link", link } : { text: given }),
  });
}

export const isRuleFile = ({ name }: File): boolean => /\.(py|whl)$/i.test(name);

/** Python refuses a house rule that is too large, so little more than its limit is read. */
export async function readRule(file: File): Promise<Outcome<RuleFile>> {
  const base64 = await encoded(file.slice(0, MOST_READ_OF_A_RULE));
  if (base64 === undefined) return failure("could not be read", file.name);
  return base64 ? { result: { file: file.name, base64 } } : failure("is empty", file.name);
}

/** Returns a file's bytes in base64, since only Python may guess their encoding. */
function encoded(file: Blob): Promise<string | undefined> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => resolve(undefined);
    reader.readAsDataURL(file.slice());
  });
}

const REVOKE_AFTER_MS = 60_000;

/** Each is handed every text that is saved, since a frame's download may be blocked in silence. */
export const downloadListeners = new Set<(text: string) => void>();

export function download(title: string, extension: string, text: string): void {
  const name = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  save(`${["tussle", ...name].join("-").slice(0, 80)}.${extension}`, text);
  for (const listener of downloadListeners) listener(text);
}

export function downloadRule({ file, base64 }: RuleFile): void {
  save(
    file,
    Uint8Array.from(atob(base64), (each) => each.charCodeAt(0)),
  );
}

function save(name: string, content: BlobPart): void {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), REVOKE_AFTER_MS);
}
