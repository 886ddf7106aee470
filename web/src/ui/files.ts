import { h } from "./dom";

const KEEP_URL_MS = 60_000;

/** Puts a file among the user's downloads, and returns a notice of that. */
export function download(name: string, blob: Blob): string {
  const href = URL.createObjectURL(blob);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
  return `Saved ${name} among your downloads.`;
}

/** Lets the user choose a file. */
export function chooseFile(take: (bytes: Uint8Array) => void): void {
  const input = h("input", { type: "file" });
  input.onchange = async () => {
    const file = input.files?.[0];
    if (file) take(new Uint8Array(await file.arrayBuffer()));
  };
  input.click();
}

/** Reads text as the simulator would: UTF-16, UTF-8, or else Windows-1252. */
export function textOf(bytes: Uint8Array): string {
  const [first, second] = bytes;
  const wide = first === 0xff || second === 0 ? "utf-16le" : first === 0xfe || first === 0 ? "utf-16be" : "";
  try {
    return new TextDecoder(wide || "utf-8", { fatal: true }).decode(bytes).replace(/\r\n?/g, "\n");
  } catch {
    return new TextDecoder("windows-1252").decode(bytes).replace(/\r\n?/g, "\n");
  }
}

/** Makes one word of a command from a whole file. */
export function wordOf(content: Uint8Array | string): string {
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  let binary = "";
  for (let at = 0; at < bytes.length; at += 8192) binary += String.fromCharCode(...bytes.subarray(at, at + 8192));
  return `=${btoa(binary)}`;
}
