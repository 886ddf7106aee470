import type { Session } from "../app/session";
import type { ViewContext } from "../app/view";
import type { Fault } from "../protocol";
import type { Action, Actions } from "../ui/actions";
import { ask } from "../ui/dialog";
import { buttonRow, h, update } from "../ui/dom";
import { chooseFile, decodeText, download, fileArgument } from "../ui/files";
import { Drafts } from "./drafts";
import { Editor } from "./editor";
import { runtimeFault } from "./readouts";

type TextKind = "program" | "environment";

/** A text is checked once the user has stopped typing for this long. */
const CHECK_DELAY_MS = 120;
/** A fault of this length is marked to the end of its line. */
const WHOLE_LINE = 999;
const PLACEHOLDERS = {
  program: "Type a program, such as\n\nUNTIL home\n  MOVE RANDOM -20 20 -10 10 2\nDONE\nSTOP\nSIGNAL arrived",
  environment: "Type some areas, such as\n\nhome CIRCLE 5 0 3\nwall RECTANGLE -8 2 4 6",
};

/** Returns the name of a group's program, as the decor's notes and the drafts know it. */
function programName(group: string): string {
  return group === "" ? "program" : `program ${group}`;
}

/**
 * The panel in which the programs and the environment are read and written. It shows the user's draft of a text if
 * there is one, and otherwise the text that runs at the picture's time. Only the user ever ends a draft.
 */
export class TextsPanel {
  readonly element = h("section", { className: "texts", ariaLabel: "Texts" });
  private readonly session: Session;
  private readonly actions: Actions;
  private readonly editor: Editor;
  private readonly drafts = new Drafts();
  private readonly groupChoice = h("select", { ariaLabel: "Group", onchange: () => this.open("program") });
  private readonly faultList = h("ol", { className: "faults", ariaLabel: "Faults" });
  private kind: TextKind = "program";
  private hasDecor = false;
  private followedRobotId: string | undefined;
  /** The serial of the latest check. The faults of an earlier one are ignored. */
  private checkSerial = 0;
  private checkTimer = 0;
  /** The text is to be applied if the latest check finds no error. */
  private appliesAfterCheck = false;

  constructor({ hello, session, actions, memory, work }: ViewContext) {
    this.session = session;
    this.actions = actions;
    this.editor = new Editor(hello.is_recording, { onChange: () => this.noteEdit(), onApply: () => this.check(true) });
    this.layOut();

    session.on("decor", () => this.followDecor());
    session.on("selection", () => this.followSelection());
    session.on("faults", ({ serial, faults }) => {
      if (serial === this.checkSerial) this.receiveFaults(faults);
    });
    memory.keep(
      "text",
      () => ({ kind: this.kind, group: this.groupChoice.value }),
      ({ kind, group }) => {
        this.chooseGroup(group);
        this.open(kind);
      },
    );
    work.add({ describe: () => this.describeDrafts(), save: () => this.saveDrafts(), survivesReload: true });
  }

  /** The name of the text in the editor. */
  private get name(): string {
    return this.kind === "program" ? programName(this.groupChoice.value) : "environment";
  }

  private get isDraft(): boolean {
    return this.drafts.get(this.name) !== undefined;
  }

  /** Returns a text as it runs at the picture's time. A group with no program of its own runs the common one. */
  private runningText(name: string): string {
    const fallback = name === "environment" ? undefined : this.session.note("program");
    return this.session.note(name) ?? fallback ?? "";
  }

  private layOut(): void {
    const { session, actions } = this;
    const tab = (name: string, kind: TextKind): Action => ({
      name,
      isOn: () => this.kind === kind,
      run: () => this.open(kind),
    });
    const tabs = actions.buttons([tab("Program", "program"), tab("Environment", "environment")]);
    const buttons = actions.buttons([
      {
        name: "Apply",
        disabledReason: () => session.readOnlyReason || (this.isDraft ? "" : "nothing has changed"),
        run: () => this.check(true),
      },
      {
        name: "Load the text",
        label: "Load…",
        disabledReason: () => session.readOnlyReason,
        run: () => chooseFile((bytes) => this.load(decodeText(bytes))),
      },
      { name: "Save the text", label: "Save", run: () => this.saveText(this.name, this.editor.text) },
      { name: "Revert", isShown: () => this.isDraft, run: () => this.editor.replace(this.runningText(this.name)) },
    ]);
    buttons[0].classList.add("strong");
    this.element.append(
      buttonRow(...tabs, this.groupChoice),
      this.editor.element,
      this.faultList,
      buttonRow(...buttons),
    );
  }

  private followDecor(): void {
    const isFirst = !this.hasDecor;
    this.hasDecor = true;
    if (isFirst) this.drafts.inherit((name) => this.runningText(name));

    // A group that has a draft stays in the list, even at a time before the group was made.
    const chosen = isFirst ? null : this.groupChoice.value;
    const drafted = this.drafts.names.filter((name) => name !== "environment").map((name) => name.split(" ")[1] ?? "");
    const groups = new Set([...(this.session.decor?.figures ?? []).map(({ name }) => name), ...drafted]);
    update(this.groupChoice, ...[...groups].map((value) => h("option", { value }, value || "no group")));
    this.chooseGroup(chosen);

    const text = this.drafts.get(this.name) ?? this.runningText(this.name);
    if (isFirst || text !== this.editor.text) this.open(this.kind);
    else this.refresh();
  }

  /** Chooses a group if it exists, or else the first that has a program. */
  private chooseGroup(wanted: string | null): void {
    const groups = [...this.groupChoice.options].map(({ value }) => value);
    const withProgram = groups.find((group) => this.runningText(programName(group)) !== "");
    this.groupChoice.value = wanted !== null && groups.includes(wanted) ? wanted : (withProgram ?? "");
  }

  private open(kind: TextKind): void {
    this.kind = kind;
    this.editor.open(this.drafts.get(this.name) ?? this.runningText(this.name), PLACEHOLDERS[kind]);
    this.appliesAfterCheck = false;
    this.refresh();
  }

  private refresh(): void {
    this.groupChoice.hidden = this.kind !== "program" || this.groupChoice.length < 2;
    this.check(this.appliesAfterCheck && this.isDraft);
    this.highlightLine();
    this.actions.refresh();
  }

  private noteEdit(): void {
    const running = this.runningText(this.name);
    if (this.editor.text === running) this.drafts.delete(this.name);
    else this.drafts.set(this.name, this.editor.text, running);

    this.checkSerial++;
    clearTimeout(this.checkTimer);
    this.checkTimer = setTimeout(() => this.check(false), CHECK_DELAY_MS);
    this.highlightLine();
    this.actions.refresh();
  }

  private check(appliesAfterCheck: boolean): void {
    clearTimeout(this.checkTimer);
    this.appliesAfterCheck = appliesAfterCheck;
    this.checkSerial++;
    this.session.send({
      type: "check",
      serial: this.checkSerial,
      text: this.editor.text,
      environment: this.drafts.get("environment") ?? this.runningText("environment"),
      is_environment: this.kind === "environment",
    });
  }

  private receiveFaults(faults: Fault[]): void {
    this.showFaults([...faults, ...this.runtimeFaults()].sort((a, b) => a.line - b.line));
    if (!this.appliesAfterCheck) return;
    this.appliesAfterCheck = false;
    if (faults.some(({ is_warning }) => !is_warning)) this.session.notifyError("Mend the errors first.");
    else this.apply();
  }

  /** Returns the fault that stopped the run, if it lies in the editor's text. */
  private runtimeFaults(): Fault[] {
    const fault = runtimeFault(this.session);
    if (!fault || !this.showsProgramOf(fault.figure)) return [];
    return [{ line: fault.line, column: 1, length: WHOLE_LINE, text: fault.cause, is_warning: false }];
  }

  private showFaults(faults: Fault[]): void {
    this.editor.markFaults(faults);
    const items = faults.map((fault) => {
      const properties = { className: fault.is_warning ? "warning" : "error", onclick: () => this.editor.goTo(fault) };
      return h("li", properties, h("b", {}, `${fault.line}:${fault.column}`), h("span", {}, fault.text));
    });
    this.faultList.replaceChildren(...items);
  }

  /** The draft ends only when the world has taken it, and the user has typed nothing since. */
  private async apply(): Promise<void> {
    const { name } = this;
    const { text } = this.editor;
    const refusal = await this.session.tryCommand(`${name.replace(" ", " @")} ${fileArgument(text)}`);
    if (refusal) this.session.notifyError(refusal);
    else if (this.drafts.get(name) === text) this.drafts.delete(name);
    this.actions.refresh();
  }

  private async load(text: string): Promise<void> {
    if (this.isDraft) {
      const answer = await ask("The file would replace a text that you have not applied.", [
        "Save mine first",
        "Replace",
      ]);
      if (answer === null) return;
      if (answer === "Save mine first") this.saveText(this.name, this.editor.text);
    }
    this.editor.replace(text);
    this.check(true);
  }

  private saveText(name: string, text: string): void {
    this.session.notify(download(`${name.replace(" ", "_")}.txt`, new Blob([text])));
  }

  private describeDrafts(): string {
    const { names } = this.drafts;
    return names.length > 0 ? `changes that are not applied (${names.join(", ")})` : "";
  }

  private saveDrafts(): void {
    for (const name of this.drafts.names) this.saveText(name, this.drafts.get(name) ?? "");
  }

  /** Reports whether the editor holds exactly the program that the robots of one figure, or group, run. */
  private showsProgramOf(figure: number): boolean {
    const group = this.session.decor?.figures[figure]?.name ?? "";
    return this.kind === "program" && this.runningText(programName(group)) === this.editor.text;
  }

  /** Shows a newly selected robot's program, unless that would take the user away from a draft. */
  private followSelection(): void {
    const { robot } = this.session;
    if (robot && robot.id !== this.followedRobotId && this.kind === "program" && !this.isDraft) {
      this.groupChoice.selectedIndex = robot.figure;
      if (this.isDraft || !this.showsProgramOf(robot.figure)) this.open("program");
    }
    this.followedRobotId = robot?.id;
    this.highlightLine();
  }

  private highlightLine(): void {
    const { robot } = this.session;
    // The editor takes no change while it reports one, so this waits for the report to end.
    queueMicrotask(() => this.editor.highlightLine(robot && this.showsProgramOf(robot.figure) ? robot.line : 0));
  }
}
