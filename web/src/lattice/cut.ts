import type { ViewMemory } from "../app/memory";
import type { Session } from "../app/session";
import type { Vec } from "../protocol";
import { towardsViewer } from "../scene3d/camera";
import type { Renderer3D } from "../scene3d/renderer";
import { h } from "../ui/dom";
import type { LatticeScene } from "./scene";

/** The plane is moved by this many modules' widths, so that rounding cannot split a layer that lies exactly in it. */
const ROUNDING_MARGIN = 1e-3;

/** The controls of the cutting plane. It is square to an axis, and takes away the side that faces the camera. */
export class CutControls {
  private readonly slider = h("input", {
    type: "range",
    min: "0",
    max: "1",
    step: "any",
    ariaLabel: "Depth of the cut",
  });
  private readonly axisButtons = ["x", "y", "z"].map((name, axis) =>
    h("button", { className: "text", ariaLabel: `Cut along ${name}`, onclick: () => this.chooseAxis(axis) }, name),
  );
  readonly element = h("div", { className: "cut-controls", hidden: true }, ...this.axisButtons, this.slider);
  private axis = 0;
  /** It is 1 if the high side of the axis is cut away, and -1 for the low side. */
  private side = 1;

  constructor(
    private readonly session: Session,
    private readonly renderer: Renderer3D,
    private readonly scene: LatticeScene,
    memory: ViewMemory,
  ) {
    this.slider.value = "0.5";
    this.slider.oninput = () => this.apply();
    memory.keep(
      "cut",
      () => ({ isOn: this.isOn, axis: this.axis, side: this.side, depth: this.slider.value }),
      ({ isOn, axis, side, depth }) => {
        this.element.hidden = !isOn;
        this.axis = axis;
        this.side = side;
        this.slider.value = depth;
        this.apply();
      },
    );
  }

  get isOn(): boolean {
    return !this.element.hidden;
  }

  /** Switches the plane on or off. It starts on the axis that points most nearly at the camera. */
  toggle(): void {
    this.element.hidden = this.isOn;
    const { flatAxes } = this.scene.geometry;
    const toCamera = [...towardsViewer(this.renderer.camera)];
    const alignments = toCamera.map((component, axis) => (flatAxes.includes(axis) ? -1 : Math.abs(component)));
    this.chooseAxis(alignments.indexOf(Math.max(...alignments)));
  }

  private chooseAxis(axis: number): void {
    this.axis = axis;
    this.side = Math.sign(towardsViewer(this.renderer.camera).getComponent(axis)) || 1;
    this.apply();
  }

  private apply(): void {
    const { axis, side, isOn } = this;
    const { extent, geometry, annotations } = this.scene;
    for (const [index, button] of this.axisButtons.entries()) button.ariaPressed = String(index === axis);

    const low = extent.min.getComponent(axis);
    const high = extent.max.getComponent(axis);
    const depth = this.slider.valueAsNumber * (high - low);
    const position = side > 0 ? high - depth : low + depth;
    annotations.cutPlane = isOn ? { axis, position } : null;

    const normal: Vec = [0, 0, 0];
    normal[axis] = side;
    const offset = (side * position + ROUNDING_MARGIN) * geometry.unit;
    this.session.send({ type: "cut", cut: isOn ? { normal, offset } : null });
    this.renderer.invalidate();
  }
}
