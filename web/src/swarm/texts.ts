import type { Session } from "../app/session";
import { unchangeable } from "../app/tools";
import type { Decor, Fault } from "../protocol";
import type { Actions } from "../ui/actions";
import { h, update } from "../ui/dom";
import { chooseFile, download, textOf, wordOf } from "../ui/files";
import { Drafts } from "./drafts";
import { Editor } from "./editor";

const CHECK_AFTER_MS = 120;
const EXAMPLES = {
  program: "Type a program, such as\n\nUNTIL home\n  MOVE RANDOM -20 20 -10 10 2\nDONE\nSTOP\nSIGNAL arrived",
  environment: "Type some areas, such as\n\nhome CIRCLE 5 0 3\nwall RECTANGLE -8 2 4 6",
};

/** The panel in which the programs and the environment are read and written. */
export class Texts {
  readonly element = h("section", { className: "texts", ariaLabel: "Texts" });
  private readonly editor: Editor;
  private readonly drafts = new Drafts();
  private readonly groups = h("select", { ariaLabel: "Group", onchange: () => this.open("program") });
  private readonly faultList = h("ol", { className: "faults", ariaLabel: "Faults" });
  private kind: keyof typeof EXAMPLES = "program";
  private decor: Decor | null = null;
  private faults: Fault[] = [];
  private followed: string | undefined;
  private serial = 0;
  private timer = 0;
  private appliesIfSound = false;

  constructor(
    private readonly session: Session,
    private readonly actions: Actions,
  ) {
    const handlers = { changed: () => this.edited(), apply: () => this.check(true) };
    this.editor = new Editor(session.hello?.is_recording ?? false, handlers);
    const tab = (name: string, kind: keyof typeof EXAMPLES) => ({
      name,
      isOn: () => this.kind === kind,
      run: () => this.open(kind),
    });
    const obstacle = (): string => unchangeable(session);
    const tabs = actions.buttons([tab("Program", "program"), tab("Environment", "environment")]);
    const buttons = actions.buttons([
      { name: "Apply", obstacle: () => obstacle() || (this.isDraft ? "" : "nothing has changed"), run: handlers.apply },
      { name: "Load the text", label: "Load…", obstacle, run: () => chooseFile((bytes) => this.load(textOf(bytes))) },
      { name: "Save the text", label: "Save", run: () => this.save() },
      { name: "Revert", isShown: () => this.isDraft, run: () => this.editor.replace(this.running(this.name)) },
    ]);
    buttons[0].classList.add("strong");
    const bar = (...children: HTMLElement[]): HTMLElement => h("div", { className: "buttons" }, ...children);
    this.element.append(bar(...tabs, this.groups), this.editor.element, this.faultList, bar(...buttons));

    session.on("decor", (decor) => this.adopt(decor));
    session.on("selection", () => this.followSelection());
    session.on("faults", ({ serial, faults }) => serial === this.serial && this.take(faults));
  }

  private get name(): string {
    return this.kind === "program" ? `program ${this.groups.value}`.trim() : this.kind;
  }

  private get isDraft(): boolean {
    return this.drafts.get(this.name) !== undefined;
  }

  private note(name: string): string | undefined {
    return this.decor?.notes?.find((note) => note.name === name)?.text;
  }

  /** A group with no program of its own runs the first. */
  private running(name: string): string {
    return this.note(name) ?? this.note("program") ?? "";
  }

  private adopt(decor: Decor): void {
    const isFirst = this.decor === null;
    this.decor = decor;
    const chosen = this.groups.value;
    const names = decor.figures.map(({ name }) => name);
    update(this.groups, ...names.map((value) => h("option", { value }, value || "no group")));
    if (isFirst) this.drafts.keepFor((name) => this.running(name));
    const written = names.find((name) => this.running(`program ${name}`.trim())) ?? "";
    this.groups.value = !isFirst && names.includes(chosen) ? chosen : written;
    const [draft, running] = [this.drafts.get(this.name), this.running(this.name)];
    if (draft !== undefined) this.drafts.set(this.name, draft, running);
    if (isFirst || (draft ?? running) !== this.editor.text) this.open(this.kind);
    else this.refresh();
  }

  private open(kind: keyof typeof EXAMPLES): void {
    this.kind = kind;
    this.editor.open(this.drafts.get(this.name) ?? this.running(this.name), EXAMPLES[kind]);
    this.refresh();
  }

  private refresh(): void {
    this.groups.hidden = this.kind !== "program" || this.groups.length < 2;
    this.check(this.appliesIfSound && this.isDraft);
    this.lightLine();
    this.actions.refresh();
  }

  private edited(): void {
    this.drafts.set(this.name, this.editor.text, this.running(this.name));
    this.serial++;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.check(false), CHECK_AFTER_MS);
    this.lightLine();
    this.actions.refresh();
  }

  private check(appliesIfSound: boolean): void {
    clearTimeout(this.timer);
    this.appliesIfSound = appliesIfSound;
    const environment = this.drafts.get("environment") ?? this.running("environment");
    const draft = { text: this.editor.text, environment, is_environment: this.kind === "environment" };
    this.session.send({ type: "check", serial: ++this.serial, ...draft });
  }

  private take(faults: Fault[]): void {
    const [, figure, line, text] = /^(\d+) (\d+) (.*)/.exec(this.note("fault") ?? "") ?? [];
    const isStuckHere = text && this.isRunBy(Number(figure));
    const stuck = isStuckHere ? [{ line: Number(line), column: 1, length: 999, text, is_warning: false }] : [];
    this.faults = [...faults, ...stuck].sort((a, b) => a.line - b.line);
    this.editor.mark(this.faults);
    const item = (fault: Fault): HTMLElement =>
      h(
        "li",
        { className: fault.is_warning ? "warning" : "error", onclick: () => this.editor.goTo(fault) },
        h("b", {}, `${fault.line}:${fault.column}`),
        h("span", {}, fault.text),
      );
    this.faultList.replaceChildren(...this.faults.map(item));
    if (!this.appliesIfSound) return;
    this.appliesIfSound = false;
    if (faults.some(({ is_warning }) => !is_warning)) this.session.notify("Mend the errors first.", true);
    else this.session.send({ type: "command", line: `${this.name.replace(" ", " @")} ${wordOf(this.editor.text)}` });
  }

  private load(text: string): void {
    this.editor.replace(text);
    this.check(true);
  }

  private save(): void {
    this.session.notify(download(`${this.name.replace(" ", "_")}.txt`, new Blob([this.editor.text])));
  }

  private isRunBy(figure: number): boolean {
    const theirs = this.running(`program ${this.decor?.figures[figure]?.name ?? ""}`.trim());
    return this.kind === "program" && theirs === this.editor.text;
  }

  private followSelection(): void {
    const { robot } = this.session;
    if (robot && robot.id !== this.followed && this.kind === "program" && !this.isDraft) {
      this.groups.selectedIndex = robot.figure;
      if (!this.isRunBy(robot.figure)) this.open("program");
    }
    this.followed = robot?.id;
    this.lightLine();
  }

  private lightLine(): void {
    const { robot } = this.session;
    // An editor takes no change while it tells of one.
    queueMicrotask(() => this.editor.light(robot && this.isRunBy(robot.figure) ? robot.line : 0));
  }
}
