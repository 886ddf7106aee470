import { readStored, writeStored } from "./storage";

const STORAGE_KEY = "myriad-view";

interface StoredView {
  run: string;
  parts: Record<string, unknown>;
}

interface Part {
  get(): unknown;
  set(value: unknown): void;
}

/** Keeps a tab's view of one run, such as its camera and selection, over a reload. */
export class ViewMemory {
  private readonly parts = new Map<string, Part>();

  /** Registers one part of the view. Its value must survive JSON. Parts are restored in this order. */
  keep<T>(name: string, get: () => T, set: (value: T) => void): void {
    this.parts.set(name, { get, set: (value) => set(value as T) });
  }

  /** Restores the parts if this tab has shown the same run before, and saves them when the page goes. */
  restore(run: string): void {
    const stored = readStored<StoredView>("sessionStorage", STORAGE_KEY);
    if (stored?.run === run) {
      for (const [name, part] of this.parts) {
        if (name in stored.parts) part.set(stored.parts[name]);
      }
    }
    addEventListener("pagehide", () => {
      const values = [...this.parts].map(([name, part]) => [name, part.get()]);
      writeStored("sessionStorage", STORAGE_KEY, { run, parts: Object.fromEntries(values) });
    });
  }
}
