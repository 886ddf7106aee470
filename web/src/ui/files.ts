import { h } from "./dom";

/** A download's URL is kept for this long, since the browser reads it later. */
const KEEP_URL_MS = 60_000;
/** A function takes only so many arguments. */
const BYTES_PER_CALL = 8192;

/** Puts a file among the user's downloads, and returns a notice of that. */
export function download(name: string, blob: Blob): string {
  const href = URL.createObjectURL(blob);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
  return `Saved ${name} among your downloads.`;
}

/** Lets the user choose a file, and hands over its bytes. */
export function chooseFile(onChosen: (bytes: Uint8Array) => void): void {
  const input = h("input", { type: "file" });
  input.onchange = async () => {
    const file = input.files?.[0];
    if (file) onChosen(new Uint8Array(await file.arrayBuffer()));
  };
  input.click();
}

/** Reads text as the simulator would: as UTF-16, as UTF-8, or else as Windows-1252. Lines end in \n. */
export function decodeText(bytes: Uint8Array): string {
  let text: string;
  try {
    text = new TextDecoder(unicodeEncodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    text = new TextDecoder("windows-1252").decode(bytes);
  }
  return text.replace(/\r\n?/g, "\n");
}

/** UTF-16 shows in its byte order mark, or in the zero half of its first character. */
function unicodeEncodingOf([first, second]: Uint8Array): string {
  if (first === 0xff || second === 0) return "utf-16le";
  if (first === 0xfe || first === 0) return "utf-16be";
  return "utf-8";
}

/** Turns a whole file into one argument of a command: an equals sign, and then the file in base64. */
export function fileArgument(content: Uint8Array | string): string {
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  let binary = "";
  for (let start = 0; start < bytes.length; start += BYTES_PER_CALL) {
    binary += String.fromCharCode(...bytes.subarray(start, start + BYTES_PER_CALL));
  }
  return `=${btoa(binary)}`;
}
