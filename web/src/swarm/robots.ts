import type { Session } from "../app/session";
import { offline, unchangeable } from "../app/tools";
import type { Box } from "../flat/lens";
import type { Action, Actions } from "../ui/actions";
import { h, panel } from "../ui/dom";
import { chooseFile, download, wordOf } from "../ui/files";

/** Its command must fit into one request, as base64. */
const LARGEST_TABLE_MIB = 8;

function field(ariaLabel: string, value: string, placeholder = ""): HTMLInputElement {
  return h("input", { ariaLabel, title: ariaLabel, value, placeholder, autocomplete: "off" });
}

function line(name: string, ...children: HTMLElement[]): HTMLElement {
  return h("div", { className: "fields" }, h("span", {}, name), ...children);
}

/** Returns what some fields hold, or else says which is no number, and returns null. */
function numbersIn(session: Session, ...fields: HTMLInputElement[]): number[] | null {
  const numbers = fields.map(({ value, placeholder }) =>
    Number((value.trim() || placeholder || "-").replace(",", ".")),
  );
  const bad = fields.find((_, i) => !Number.isFinite(numbers[i]));
  if (bad) session.notify(`${bad.ariaLabel}: "${bad.value}" is not a number.`, true);
  return bad ? null : numbers;
}

function changes(session: Session, actions: Actions, ...list: Action[]): HTMLElement[] {
  return actions.buttons(list.map((action) => ({ obstacle: () => unchangeable(session), ...action })));
}

export function runPanel(session: Session, actions: Actions): HTMLElement {
  const [pace, length] = [field("Pace", "1"), field("Length", "10")];
  const unit = h("select", { ariaLabel: "Unit" }, h("option", {}, "steps"), h("option", {}, "seconds"));
  const animated = h("input", { type: "checkbox", checked: true });
  let running = "";
  session.on("decor", ({ notes }) => {
    running = notes?.find(({ name }) => name === "pace")?.text ?? "";
    if (pace !== document.activeElement) pace.value = running;
  });
  pace.onchange = () => {
    const numbers = numbersIn(session, pace);
    if (numbers) session.send({ type: "command", line: `pace ${numbers[0]}` });
    pace.value = running; // until the world agrees
    pace.blur();
  };
  const run = (): void => {
    const [count] = numbersIn(session, length) ?? [];
    const isInSteps = unit.value === "steps";
    if (count > 0 && (!isInSteps || Number.isSafeInteger(count)))
      session.send({ type: "run", [isInSteps ? "steps" : "time"]: count, rushes: !animated.checked });
    else if (count !== undefined) session.notify(`Give a ${isInSteps ? "whole " : ""}number above 0.`, true);
  };
  const [go, restart] = changes(
    session,
    actions,
    { name: "Run so long", label: "Run", run },
    { name: "Back to the start", label: "Restart", run: () => session.send({ type: "command", line: "restart" }) },
  );
  go.classList.add("strong");
  const element = panel(
    "Run",
    line("Pace", pace, h("small", {}, "seconds a step")),
    line("For", length, unit, go),
    line("", h("label", {}, animated, h("span", {}, "animated")), restart),
  );
  element.hidden = session.hello?.is_recording ?? false;
  return element;
}

/** Adds, clears, loads and saves robots. */
export class Robots {
  readonly element: HTMLElement;
  private readonly motion = [field("Direction x", "1"), field("Direction y", "0"), field("Starting speed", "0")];
  private readonly group = field("Their group", "", "group");
  private readonly ranges = ["Least x", "Greatest x", "Least y", "Greatest y"].map((name) => field(name, ""));

  constructor(
    private readonly session: Session,
    actions: Actions,
  ) {
    const [place, count] = [[field("x", "0"), field("y", "0")], field("How many", "20")];
    const [one, many, load, clear] = changes(
      session,
      actions,
      { name: "Add one robot", label: "Add", run: () => this.add("add", numbersIn(session, ...place)) },
      {
        name: "Add robots at random",
        label: "Add",
        run: () => this.add("scatter", numbersIn(session, count, ...this.ranges)),
      },
      { name: "Load robots", label: "Load…", run: () => chooseFile((bytes) => this.load(bytes)) },
      { name: "Clear the robots", label: "Clear", run: () => session.send({ type: "command", line: "clear" }) },
    );
    const saving = { obstacle: () => offline(session), run: () => session.send({ type: "download" }) };
    const [save] = actions.buttons([{ name: "Save the robots", label: "Save", ...saving }]);
    session.on("file", ({ name, text }) => session.notify(download(name, new Blob([text]))));
    const forms = h(
      "div",
      { hidden: session.hello?.is_recording },
      line("Direction", ...this.motion.slice(0, 2)),
      line("Speed", this.motion[2], this.group),
      line("One at", ...place, one),
      line("At random", count, many),
      line("x from, to", ...this.ranges.slice(0, 2)),
      line("y from, to", ...this.ranges.slice(2)),
    );
    this.element = panel("Robots", forms, h("div", { className: "buttons" }, load, save, clear));
  }

  /** Ranges that are left empty are those of the view. */
  showView({ left, right, bottom, top }: Box): void {
    [left, right, bottom, top].forEach((edge, i) => {
      const text = String(Number((edge + [1, -1][i % 2] * 0.08 * (top - bottom)).toPrecision(3)));
      if (this.ranges[i].placeholder !== text) this.ranges[i].placeholder = text;
    });
  }

  add(verb: "add" | "scatter", where: number[] | null): void {
    const motion = where && numbersIn(this.session, ...this.motion);
    if (motion) this.session.send({ type: "command", line: [verb, ...where, ...motion, this.groupWord()].join(" ") });
  }

  private groupWord(): string {
    return this.group.value.trim().replace(/^./, "@$&");
  }

  private load(bytes: Uint8Array): void {
    if (bytes.length > LARGEST_TABLE_MIB << 20)
      this.session.notify(`The page loads tables of up to ${LARGEST_TABLE_MIB} MiB; give this one to --robots.`, true);
    else this.session.send({ type: "command", line: `robots ${this.groupWord()} ${wordOf(bytes)}` });
  }
}
