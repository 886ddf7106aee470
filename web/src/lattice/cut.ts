import type { Session } from "../app/session";
import type { Vec } from "../protocol";
import { towards } from "../stage/orbit";
import type { Theatre } from "../stage/theatre";
import { h } from "../ui/dom";
import type { Ensemble } from "./ensemble";

/** The controls of the cutting plane. It is square to an axis, and takes away the side that faces the camera. */
export class Cutter {
  private readonly slider = h("input", {
    type: "range",
    min: "0",
    max: "1",
    step: "any",
    ariaLabel: "Depth of the cut",
  });
  private readonly choices = [..."xyz"].map((name, axis) =>
    h("button", { className: "text", ariaLabel: `Cut along ${name}`, onclick: () => this.choose(axis) }, name),
  );
  readonly element = h("div", { className: "cutter", hidden: true }, ...this.choices, this.slider);
  private axis = 0;
  private side = 1;

  constructor(
    private readonly session: Session,
    private readonly theatre: Theatre,
    private readonly ensemble: Ensemble,
  ) {
    this.slider.value = "0.5";
    this.slider.oninput = () => this.apply();
  }

  get isOn(): boolean {
    return !this.element.hidden;
  }

  toggle(): void {
    this.element.hidden = this.isOn;
    const { flatAxes } = this.ensemble.space;
    const facing = [...towards(this.theatre.orbit)].map((part, axis) =>
      flatAxes.includes(axis) ? -1 : Math.abs(part),
    );
    this.choose(facing.indexOf(Math.max(...facing)));
  }

  private choose(axis: number): void {
    this.axis = axis;
    this.side = Math.sign(towards(this.theatre.orbit).getComponent(axis)) || 1;
    for (const [i, choice] of this.choices.entries()) choice.ariaPressed = String(i === axis);
    this.apply();
  }

  private apply(): void {
    const { axis, side, isOn } = this;
    const { extent, space, marks } = this.ensemble;
    const [low, high] = [extent.min.getComponent(axis), extent.max.getComponent(axis)];
    const position = (side > 0 ? high : low) - side * this.slider.valueAsNumber * (high - low);
    const normal: Vec = [0, 0, 0];
    normal[axis] = side;
    marks.slice = isOn ? { axis, position } : null;
    // The nudge keeps rounding from splitting a layer that lies exactly in the plane.
    this.session.send({ type: "cut", cut: isOn ? { normal, offset: (side * position + 1e-3) * space.unit } : null });
    this.theatre.invalidate();
  }
}
