import type { Session } from "../app/session";
import type { Seconds } from "../protocol";
import { h } from "./dom";
import * as format from "./format";

const SLIDER_STEPS = 2000;

/** An event on the timeline. A click on it goes to its time. */
export interface TimelineMark {
  at: Seconds;
  /** The tooltip's text. */
  text: string;
  /** A CSS colour, in place of the usual one. */
  color?: string;
}

/** A slider over all the past that is kept, with marks for commands and other events. */
export class Timeline {
  private readonly slider = h("input", { type: "range", min: "0", max: String(SLIDER_STEPS), ariaLabel: "Timeline" });
  private readonly markArea = h("div", { className: "marks" });
  readonly element = h("div", { className: "timeline" }, this.markArea, this.slider);
  private readonly markGroups = new Map<string, { at: Seconds; element: HTMLElement }[]>();
  private start: Seconds = 0;
  private length: Seconds = 0;
  /** While the user drags, the span stands still, or the thumb would slip from under the pointer. */
  private isDragged = false;

  constructor(private readonly session: Session) {
    const { slider } = this;
    slider.value = "0";
    slider.oninput = () => session.seek(this.start + (this.length * slider.valueAsNumber) / SLIDER_STEPS);
    slider.onpointerdown = () => {
      this.isDragged = true;
    };
    for (const release of ["pointerup", "pointercancel"]) {
      addEventListener(release, () => {
        this.isDragged = false;
      });
    }
    session.on("commands", ({ commands }) => {
      const marks = commands.map(({ at, line }) => ({ at, text: line }));
      this.setMarks("commands", marks);
    });
    session.on(["frame", "status", "connection"], () => this.refresh());
  }

  /** Replaces one named group of marks. */
  setMarks(group: string, marks: TimelineMark[]): void {
    for (const { element } of this.markGroups.get(group) ?? []) element.remove();
    const added = marks.map(({ at, text, color = "" }) => {
      const element = h("i", { title: `${text}, at ${format.time(at)}`, onclick: () => this.session.seek(at) });
      element.style.background = color;
      this.markArea.append(element);
      return { at, element };
    });
    this.markGroups.set(group, added);
    this.refresh();
  }

  private refresh(): void {
    const { session, slider } = this;
    if (session.status && !this.isDragged) {
      this.start = session.status.first;
      this.length = Math.max(session.status.last, session.time) - this.start;
      slider.valueAsNumber = this.fractionAt(session.time) * SLIDER_STEPS;
    }
    slider.disabled = !session.isConnected;
    slider.ariaValueText = format.time(session.time);
    slider.style.setProperty("--done", `${(100 * slider.valueAsNumber) / SLIDER_STEPS}%`);

    for (const { at, element } of [...this.markGroups.values()].flat()) {
      element.hidden = at < this.start;
      element.style.left = `${100 * Math.min(this.fractionAt(at), 1)}%`;
    }
  }

  private fractionAt(time: Seconds): number {
    return this.length > 0 ? (time - this.start) / this.length : 0;
  }
}
