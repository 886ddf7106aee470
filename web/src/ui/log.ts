import type { Session } from "../app/session";
import type { Id, Line, Seconds } from "../protocol";
import { h, panel, update } from "./dom";
import * as format from "./format";

/** A robot's id, which selects it. */
export function robotLink(session: Session, id: Id): HTMLElement {
  return h("button", { className: "link", onclick: () => session.send({ type: "select", id }) }, `#${id}`);
}

/** A time, which takes the picture there. */
export function timeLink(session: Session, at: Seconds): HTMLElement {
  return h(
    "button",
    { className: "link time", onclick: () => session.send({ type: "seek", time: at }) },
    format.time(at),
  );
}

/** A list of log lines that follows its end, unless the user has scrolled away from that. */
export class Lines {
  readonly element = h("ol", { className: "lines" });

  constructor(
    private readonly session: Session,
    private readonly namesRobots: boolean,
  ) {}

  show(lines: Line[]): void {
    const { element, session } = this;
    const isAtEnd = element.scrollHeight - element.scrollTop - element.clientHeight < 8;
    const item = ({ at, id, text }: Line): HTMLElement =>
      h("li", {}, timeLink(session, at), this.namesRobots && robotLink(session, id), h("span", {}, text));
    update(element, ...lines.map(item));
    if (isAtEnd) element.scrollTop = element.scrollHeight;
  }
}

export function logPanel(session: Session): HTMLElement {
  const list = new Lines(session, true);
  const element = Object.assign(panel("Log", list.element), { hidden: true });
  session.on("log", ({ lines }) => {
    element.hidden = lines.length === 0;
    list.show(lines);
  });
  return element;
}
