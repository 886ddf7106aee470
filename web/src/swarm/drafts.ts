const KEY = "myriad-swarm-drafts";

interface Draft {
  /** The run's text when the draft was last changed. Another run's file is not overlaid. */
  base: string;
  text: string;
}

/** The texts that have been edited and not applied. They survive a reload, where the browser allows that. */
export class Drafts {
  private readonly all = new Map<string, Draft>();

  constructor() {
    try {
      this.all = new Map(JSON.parse(localStorage.getItem(KEY) ?? "[]"));
    } catch {}
  }

  /** Drops those that belong to other texts than the run begins with. */
  keepFor(textOf: (name: string) => string): void {
    for (const [name, { base }] of this.all) if (base !== textOf(name)) this.all.delete(name);
  }

  get(name: string): string | undefined {
    return this.all.get(name)?.text;
  }

  set(name: string, text: string, base: string): void {
    if (text === base) this.all.delete(name);
    else this.all.set(name, { base, text });
    try {
      localStorage.setItem(KEY, JSON.stringify([...this.all]));
    } catch {}
  }
}
