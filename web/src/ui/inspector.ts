import type { Session } from "../app/session";
import type { InspectorWords } from "../app/view";
import type { Entry, Port, Robot } from "../protocol";
import { h, hint, panel, row, staleNote, swatch, update } from "./dom";
import * as format from "./format";
import { LogLines, robotLink } from "./log";

/** Shows the selected robot: its place, its ports, its program's state and its log. */
export function inspectorPanel(session: Session, { noun, stateTitle }: InspectorWords): HTMLElement {
  const facts = group("Facts");
  const ports = group("Ports");
  const state = group(stateTitle);
  const timeNote = h("div");
  const log = new LogLines(session, { namesRobots: false });
  const element = panel("Selection", idFinder(session), facts, timeNote, ports, state, log.element);
  const foldedPaths = new Set<string>();

  function stateRows({ details, no_details }: Robot): HTMLElement[] {
    if (!details) return [hint(no_details)];
    return details.state.map((entry) => entryTree(entry, "", foldedPaths));
  }

  function show(): void {
    const { robot } = session;
    if (robot) update(facts, ...factRows(robot, session.hello?.stage.names?.[robot.body]));
    else update(facts, hint(`Click a ${noun} to look inside it. Right-click for its menu.`));
    update(ports, ...titled("Ports", portGrid(session, robot?.details?.ports ?? [])));
    update(state, ...titled(stateTitle, robot ? stateRows(robot) : []));
    log.show(robot?.lines ?? []);
    showStaleness();
  }

  /** While the picture plays, details are always a little behind, and a warning would only flicker. */
  function showStaleness(): void {
    const since = session.robot?.stale_since ?? null;
    const isPlaying = session.isConnected && session.status?.is_playing;
    element.classList.toggle("stale", since !== null && !isPlaying);
    if (since === null) update(timeNote);
    else if (isPlaying) update(timeNote, hint(`Its state as of ${format.time(since)}.`));
    else update(timeNote, staleNote(`Stale: its state is as of ${format.time(since)}, not the time shown.`));
  }

  session.on("selection", show);
  session.on(["status", "connection"], showStaleness);
  show();
  return element;
}

function group(ariaLabel: string): HTMLElement {
  return h("div", { role: "group", ariaLabel });
}

function idFinder(session: Session): HTMLElement {
  const input = h("input", { placeholder: "Find by id", ariaLabel: "Find by id", inputMode: "numeric" });
  input.onkeydown = ({ key }) => {
    if (key !== "Enter") return;
    const digits = input.value.trim().replace("#", "");
    if (!/^\d{1,19}$/.test(digits)) {
      session.notifyError(`An id is a whole number, not "${digits}".`);
      return;
    }
    session.send({ type: "select", id: BigInt(digits).toString() });
    input.value = "";
    input.blur();
  };
  return input;
}

/** Puts a heading before some elements, unless there are none. */
function titled(title: string, children: HTMLElement[]): HTMLElement[] {
  return children.length > 0 ? [h("h3", {}, title), ...children] : [];
}

function portGrid(session: Session, faces: Port[]): HTMLElement[] {
  const ports = faces.filter(({ number }) => number >= 0);
  const cell = ({ number, peer }: Port): HTMLElement =>
    h("span", {}, h("small", {}, String(number)), peer === "0" ? "free" : robotLink(session, peer));
  return ports.length > 0 ? [h("div", { className: "ports" }, ...ports.map(cell))] : [];
}

/** The facts that the picture holds come first, and then the world's own. */
function factRows(robot: Robot, name: string | undefined): HTMLElement[] {
  const rows: HTMLElement[] = [];
  if (robot.pose) {
    const [x, y, , heading] = robot.pose;
    rows.push(row("name", h("b", {}, name || robot.id)));
    rows.push(row("position", `${x.toFixed(3)}, ${y.toFixed(3)} m`));
    if (name !== "ball") rows.push(row("heading", `${((heading * 180) / Math.PI).toFixed(0)}°`));
  } else {
    const color = format.hex(robot.color);
    rows.push(row("id", h("b", {}, robot.id)));
    rows.push(row("position", robot.cell.join(",")));
    rows.push(row("colour", swatch(color), color));
    if (robot.number !== null) rows.push(row("number", String(robot.number)));
  }
  for (const fact of robot.details?.facts ?? []) rows.push(row(fact.name, fact.value));
  return rows;
}

/** A group is open until the user folds it, and then stays folded from one update, or robot, to the next. */
function entryTree({ name, value, children }: Entry, parentPath: string, foldedPaths: Set<string>): HTMLElement {
  if (!children) return row(name, value);
  const path = `${parentPath}/${name}`;
  const branches = children.map((child) => entryTree(child, path, foldedPaths));
  const tree = h("details", { open: !foldedPaths.has(path) }, h("summary", {}, row(name, value)), ...branches);
  tree.ontoggle = () => {
    if (tree.open) foldedPaths.delete(path);
    else foldedPaths.add(path);
  };
  return tree;
}
