import { ask } from "../ui/dialog";
import type { Session } from "./session";

/** A download needs a moment to start before the page may go. */
const DOWNLOAD_START_MS = 1000;

/** Something that the user has made in this page, and that no file holds yet. */
export interface Work {
  /** Names what is unsaved, in a few words. It is empty if nothing is. */
  describe(): string;
  /** Puts it among the user's downloads. */
  save(): Promise<void> | void;
  /** The page finds it again after a reload. */
  survivesReload: boolean;
}

/** Sees to it that no way of leaving the page, or the run, drops the user's work without asking. */
export class UnsavedWork {
  private readonly all: Work[] = [];
  private mayUnload = false;

  constructor(
    private readonly session: Session,
    private readonly saveWorld: () => void,
  ) {
    addEventListener("beforeunload", (event) => {
      if (!this.mayUnload && this.unsaved().length > 0) event.preventDefault();
    });
    session.on("unsaved", ({ edits }) => this.askAboutEdits(edits));
    session.on("replaced", () => this.reload());
  }

  add(work: Work): void {
    this.all.push(work);
  }

  /** Quits, after asking about the page's own work. The simulator then asks about edits to the world. */
  async quit(): Promise<void> {
    const unsaved = this.unsaved();
    if (unsaved.length > 0) {
      const names = unsaved.map((work) => work.describe()).join(", and ");
      const answer = await ask(`You have ${names}.`, ["Save and quit", "Quit without saving"]);
      if (answer === null) return;
      if (answer === "Save and quit") await Promise.all(unsaved.map((work) => work.save()));
    }
    this.session.send({ type: "quit" });
  }

  private unsaved(): Work[] {
    return this.all.filter((work) => work.describe() !== "");
  }

  private async askAboutEdits(count: number): Promise<void> {
    const edits = count === 1 ? "1 edit that is" : `${count} edits that are`;
    const answer = await ask(`The world has ${edits} not saved.`, ["Save and quit", "Quit without saving"]);
    if (answer === "Quit without saving") this.session.send({ type: "quit", discard: true });
    if (answer === "Save and quit") {
      // Only the present holds every edit. If saving fails, the simulator refuses to quit again.
      this.session.send({ type: "live" });
      this.saveWorld();
      this.session.send({ type: "quit" });
    }
  }

  /** Another process may be another world, or have another version of this page, so the page starts afresh. */
  private async reload(): Promise<void> {
    const atRisk = this.unsaved().filter((work) => !work.survivesReload);
    await Promise.all(atRisk.map((work) => work.save()));
    this.mayUnload = true;
    setTimeout(() => location.reload(), atRisk.length > 0 ? DOWNLOAD_START_MS : 0);
  }
}
