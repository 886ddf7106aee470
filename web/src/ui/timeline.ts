import type { Session } from "../app/session";
import type { Commands } from "../protocol";
import { h } from "./dom";
import * as format from "./format";

const NOTCHES = 2000;

/** A slider over all the past that is kept, with a mark for each command. */
export function timeline(session: Session): HTMLElement {
  const slider = h("input", { type: "range", min: "0", max: String(NOTCHES), value: "0", ariaLabel: "Timeline" });
  const marks = h("div", { className: "marks" });
  let commands: Commands["commands"] = [];
  let span = { first: 0, length: 0 };
  /** While the user drags, the span stands still, or the thumb would slip from under the pointer. */
  let isHeld = false;
  const shareOf = (at: number): number => (span.length > 0 ? (at - span.first) / span.length : 0);

  const draw = (): void => {
    if (session.status && !isHeld) {
      const { first, last } = session.status;
      span = { first, length: Math.max(last, session.time) - first };
      slider.valueAsNumber = shareOf(session.time) * NOTCHES;
    }
    slider.disabled = !session.isConnected;
    slider.ariaValueText = format.time(session.time);
    slider.style.setProperty("--done", `${(100 * slider.valueAsNumber) / NOTCHES}%`);
    commands.forEach(({ at }, i) => {
      const mark = marks.children[i] as HTMLElement;
      mark.hidden = at < span.first;
      mark.style.left = `${100 * Math.min(shareOf(at), 1)}%`;
    });
  };
  slider.oninput = () => {
    session.send({ type: "seek", time: span.first + (span.length * slider.valueAsNumber) / NOTCHES });
  };
  slider.onpointerdown = () => {
    isHeld = true;
  };
  for (const release of ["pointerup", "pointercancel"]) {
    addEventListener(release, () => {
      isHeld = false;
    });
  }
  session.on("commands", (report) => {
    commands = report.commands;
    const mark = ({ at, line }: (typeof commands)[0]): HTMLElement =>
      h("i", { title: `${line}, at ${format.time(at)}`, onclick: () => session.send({ type: "seek", time: at }) });
    marks.replaceChildren(...commands.map(mark));
  });
  session.on(["frame", "status", "commands", "health"], draw);
  return h("div", { className: "timeline" }, marks, slider);
}
