import type { Session } from "../app/session";
import type { Box } from "../plane/camera";
import type { Actions } from "../ui/actions";
import { buttonRow, h, panel } from "../ui/dom";
import { chooseFile, download, fileArgument } from "../ui/files";
import { commandFrom, FieldError, formLine, readCount, readNumber, submit, textField } from "../ui/form";
import { significant } from "../ui/format";

/** A table's command must fit into one request, as base64. */
const MAX_TABLE_MIB = 8;
/** By default robots are scattered over the view, less this fraction of its height on each side. */
const VIEW_INSET = 0.08;

/** The panel that adds, clears, loads and saves robots. */
export class RobotsPanel {
  readonly element: HTMLElement;
  private readonly directionX = textField("Direction x", "1");
  private readonly directionY = textField("Direction y", "0");
  private readonly speed = textField("Starting speed", "0");
  private readonly group = textField("Their group", "", "group");
  private readonly x = textField("x", "0");
  private readonly y = textField("y", "0");
  private readonly count = textField("How many", "20");
  private readonly minX = textField("Least x", "");
  private readonly maxX = textField("Greatest x", "");
  private readonly minY = textField("Least y", "");
  private readonly maxY = textField("Greatest y", "");

  constructor(
    private readonly session: Session,
    actions: Actions,
  ) {
    const button = (name: string, label: string, run: () => void): HTMLElement =>
      actions.button({ name, label, run, disabledReason: () => session.readOnlyReason });
    const addOne = button("Add one robot", "Add", () => this.addAt(() => [readNumber(this.x), readNumber(this.y)]));
    const addMany = button("Add robots at random", "Add", () => submit(this.count, () => this.scatter()));
    const load = button("Load robots", "Load…", () =>
      chooseFile((bytes) => submit(this.group, () => this.load(bytes))),
    );
    const clear = button("Clear the robots", "Clear", () => session.command("clear"));
    const save = actions.button({
      name: "Save the robots",
      label: "Save",
      disabledReason: () => session.offlineReason,
      run: () => session.send({ type: "download" }),
    });
    session.on("file", ({ name, text }) => session.notify(download(name, new Blob([text]))));

    const forms = h(
      "div",
      { hidden: session.hello?.is_recording },
      formLine("Direction", this.directionX, this.directionY),
      formLine("Speed", this.speed, this.group),
      formLine("One at", this.x, this.y, addOne),
      formLine("At random", this.count, addMany),
      formLine("x from, to", this.minX, this.maxX),
      formLine("y from, to", this.minY, this.maxY),
    );
    this.element = panel("Robots", forms, buttonRow(load, save, clear));
  }

  /** Makes the part of the plane that is in view the default for the ranges that are left empty. */
  setDefaultRanges({ left, right, bottom, top }: Box): void {
    const inset = VIEW_INSET * Math.min(top - bottom, right - left);
    setPlaceholder(this.minX, left + inset);
    setPlaceholder(this.maxX, right - inset);
    setPlaceholder(this.minY, bottom + inset);
    setPlaceholder(this.maxY, top - inset);
  }

  /** Adds one robot, with the form's direction, speed and group. */
  addAt(readPosition: () => number[]): void {
    submit(this.x, () => commandFrom(this.x, this.session, ["add", ...readPosition(), ...this.readMotion()].join(" ")));
  }

  private scatter(): Promise<void> {
    const count = readCount(this.count);
    const area = [...readRange(this.minX, this.maxX), ...readRange(this.minY, this.maxY)];
    return commandFrom(this.count, this.session, ["scatter", count, ...area, ...this.readMotion()].join(" "));
  }

  /** Returns the last arguments of a command that adds robots. */
  private readMotion(): (number | string)[] {
    return [readNumber(this.directionX), readNumber(this.directionY), readNumber(this.speed), this.readGroup()];
  }

  /** Returns the group as an argument. The @ lets a number be a group's name. */
  private readGroup(): string {
    const name = this.group.value.trim();
    if (/\s/.test(name)) {
      throw new FieldError(this.group, `A group's name is one word, such as ${name.replace(/\s+/g, "_")}.`);
    }
    return name === "" ? "" : `@${name}`;
  }

  private async load(bytes: Uint8Array): Promise<void> {
    if (bytes.length > MAX_TABLE_MIB * 2 ** 20) {
      this.session.notifyError(`The page loads tables of up to ${MAX_TABLE_MIB} MiB; give this one to --robots.`);
      return;
    }
    await this.session.command(`robots ${this.readGroup()} ${fileArgument(bytes)}`);
  }
}

function readRange(from: HTMLInputElement, to: HTMLInputElement): [number, number] {
  const low = readNumber(from);
  const high = readNumber(to);
  if (low > high) throw new FieldError(from, `"From" is ${low}, which is above "to", ${high}.`);
  return [low, high];
}

function setPlaceholder(field: HTMLInputElement, value: number): void {
  const text = String(significant(value, 3));
  if (field.placeholder !== text) field.placeholder = text;
}
