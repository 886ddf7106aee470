import type { Session } from "../app/session";
import type { Show } from "../app/show";
import type { Entry, Port, Robot } from "../protocol";
import { h, hint, panel, row, update } from "./dom";
import * as format from "./format";
import { Lines, robotLink } from "./log";

/** The selected robot: its place, its ports, its program's state and its log. */
export function inspectorPanel(session: Session, { noun, stateTitle }: Show): HTMLElement {
  const finder = h("input", { placeholder: "Find by id", ariaLabel: "Find by id", inputMode: "numeric" });
  finder.onkeydown = ({ key }) => {
    const id = finder.value.trim().replace("#", "");
    if (key !== "Enter") return;
    if (!/^\d{1,19}$/.test(id)) return session.notify(`An id is a whole number, not "${id}".`, true);
    session.send({ type: "select", id: id.replace(/^0+\B/, "") });
    finder.value = "";
    finder.blur();
  };
  const [facts, ports, state] = ["Facts", "Ports", stateTitle].map((ariaLabel) =>
    h("div", { role: "group", ariaLabel }),
  );
  const lines = new Lines(session, false);
  const folded = new Set<string>();

  const draw = (robot: Robot | null): void => {
    const details = robot?.details;
    update(
      facts,
      ...(robot
        ? factsOf(robot, session.hello?.stage.names?.[robot.body])
        : [hint(`Click a ${noun} to look inside it. Right-click for its menu.`)]),
    );
    const real = details?.ports.filter(({ number }) => number >= 0) ?? [];
    update(ports, ...titled("Ports", real.length > 0 ? [h("div", { className: "ports" }, ...real.map(port))] : []));
    const entries = details?.state.map((entry) => tree(entry, "", folded)) ?? [];
    update(state, ...titled(stateTitle, robot && !details ? [hint(robot.no_details)] : entries));
    lines.show(robot?.lines ?? []);
  };
  const port = ({ number, peer }: Port): HTMLElement =>
    h("span", {}, h("small", {}, String(number)), peer === "0" ? "free" : robotLink(session, peer));
  session.on("selection", ({ robot }) => draw(robot));
  draw(null);
  return panel("Selection", finder, facts, ports, state, lines.element);
}

function titled(title: string, children: HTMLElement[]): HTMLElement[] {
  return children.length > 0 ? [h("h3", {}, title), ...children] : [];
}

function factsOf({ id, cell, spot, color, number, details }: Robot, name?: string): HTMLElement[] {
  const more = details?.facts.map(({ name, value }) => row(name, value)) ?? [];
  if (spot) {
    const [x, y, , heading] = spot;
    const facing = name === "ball" ? [] : [row("heading", `${((heading * 180) / Math.PI).toFixed(0)}°`)];
    return [
      row("name", h("b", {}, name || id)),
      row("position", `${x.toFixed(3)}, ${y.toFixed(3)} m`),
      ...facing,
      ...more,
    ];
  }
  const swatch = h("i", { className: "swatch" });
  swatch.style.background = format.hex(color);
  return [
    row("id", h("b", {}, id)),
    row("position", cell.join(",")),
    row("colour", swatch, format.hex(color)),
    ...(number === null ? [] : [row("number", String(number))]),
    ...more,
  ];
}

/** Groups are open until the user folds them, and then stay so from one update, or robot, to the next. */
function tree({ name, value, children }: Entry, parent: string, folded: Set<string>): HTMLElement {
  if (!children) return row(name, value);
  const path = `${parent}/${name}`;
  const branches = children.map((child) => tree(child, path, folded));
  const group = h("details", { open: !folded.has(path) }, h("summary", {}, row(name, value)), ...branches);
  group.ontoggle = () => (group.open ? folded.delete(path) : folded.add(path));
  return group;
}
