import { readStored, writeStored } from "../app/storage";

const STORAGE_KEY = "myriad-drafts";

interface Draft {
  text: string;
  /** The run's own text, which the draft was made from. */
  base: string;
}

type StoredDrafts = [name: string, draft: Draft][];

/**
 * The texts that have been edited and not applied, by name.
 *
 * Each tab stores its own drafts, and gets them back after a reload whatever the run then holds. The latest draft
 * of each name is also stored for all tabs. A new tab takes that up only if its run has the text that the draft was
 * made from, so that one project's draft never hides another's file.
 */
export class Drafts {
  private readonly own = new Map(readStored<StoredDrafts>("sessionStorage", STORAGE_KEY));
  private readonly isNewTab = readStored("sessionStorage", STORAGE_KEY) === null;

  /** Takes up the shared drafts that fit the run, if this tab is new. */
  inherit(runningText: (name: string) => string): void {
    if (!this.isNewTab) return;
    for (const [name, draft] of readShared()) {
      if (draft.base === runningText(name)) this.own.set(name, draft);
    }
    this.storeOwn();
  }

  get names(): string[] {
    return [...this.own.keys()];
  }

  get(name: string): string | undefined {
    return this.own.get(name)?.text;
  }

  set(name: string, text: string, base: string): void {
    this.own.set(name, { text, base });
    this.storeOwn();
    writeStored("localStorage", STORAGE_KEY, [...readShared().set(name, { text, base })]);
  }

  /** Drops this tab's draft. Another tab's draft of the same name stays. */
  delete(name: string): void {
    const shared = readShared();
    if (shared.get(name)?.text === this.get(name)) shared.delete(name);
    writeStored("localStorage", STORAGE_KEY, [...shared]);
    this.own.delete(name);
    this.storeOwn();
  }

  private storeOwn(): void {
    writeStored("sessionStorage", STORAGE_KEY, [...this.own]);
  }
}

function readShared(): Map<string, Draft> {
  return new Map(readStored<StoredDrafts>("localStorage", STORAGE_KEY));
}
