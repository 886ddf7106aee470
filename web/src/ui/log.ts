import type { Session } from "../app/session";
import type { Id, Line, Log, Seconds } from "../protocol";
import { h, hiddenPanel, hint, update } from "./dom";
import * as format from "./format";

/** A list that is scrolled to within this distance of its end follows new lines. */
const END_TOLERANCE_PX = 8;
/** The simulator sends no more lines than this. */
const MAX_LINES = 10_000;

/** Makes a link that selects a robot. */
export function robotLink(session: Session, id: Id): HTMLElement {
  return h("button", { className: "link", onclick: () => session.send({ type: "select", id }) }, `#${id}`);
}

/** Makes a link that takes the picture to a time. */
export function timeLink(session: Session, at: Seconds): HTMLElement {
  // The value tells two links apart whose times are written alike, so that update replaces the old one.
  const properties = { className: "link time", value: String(at), onclick: () => session.seek(at) };
  return h("button", properties, format.time(at));
}

/** A list of log lines that follows its end, unless the user has scrolled away from that. */
export class LogLines {
  readonly element = h("ol", { className: "lines" });

  constructor(
    private readonly session: Session,
    private readonly options: { namesRobots: boolean },
  ) {}

  show(lines: Line[]): void {
    const { element } = this;
    const isAtEnd = element.scrollHeight - element.scrollTop - element.clientHeight < END_TOLERANCE_PX;
    update(element, ...lines.map((line) => this.item(line)));
    if (isAtEnd) element.scrollTop = element.scrollHeight;
  }

  private item({ at, id, text }: Line): HTMLElement {
    const robot = this.options.namesRobots && id !== null && robotLink(this.session, id);
    return h("li", {}, timeLink(this.session, at), robot, h("span", {}, text));
  }
}

/** Shows the log up to the picture's time, and says so if earlier lines are left out. */
export function logPanel(session: Session): HTMLElement {
  const earlierNote = h("div");
  const list = new LogLines(session, { namesRobots: true });
  const element = hiddenPanel("Log", earlierNote, list.element);
  session.on("log", (log) => {
    element.hidden = log.lines.length === 0 && log.earlier !== "dropped";
    update(earlierNote, describeEarlier(session, log));
    list.show(log.lines);
  });
  return element;
}

function describeEarlier(session: Session, { lines, earlier }: Log): HTMLElement | null {
  if (earlier === "none") return null;
  if (earlier === "loading") return hint("Reading earlier lines…");
  if (earlier === "dropped") return hint("The log is too long to keep whole, so earlier lines may be missing.");

  const note = hint(`These are the last ${format.figure(lines.length)} lines. `);
  const showMore = (): void => session.send({ type: "log", lines: 5 * lines.length });
  if (lines.length < MAX_LINES)
    note.append(h("button", { className: "link", onclick: showMore }, "Show earlier lines"));
  return note;
}
