import { type Box3, Group, type Material, MathUtils, Vector3 } from "three";
import type { Cell, Flights, Seconds, Story } from "../protocol";
import { type Stroke, Strokes } from "../stage/strokes";
import type { Theatre } from "../stage/theatre";
import { facetsOf, instances } from "./batch";
import { Crowd } from "./crowd";
import type { Kit } from "./kit";

const [SELECTED, VACANCY, CHAIN, FLIGHT, PLANE] = [0x7df9ff, 0x6bf0a8, 0xff7ac6, 0xffffff, 0x6cb6ff];

/** A cutting plane that is square to an axis. */
export interface Slice {
  axis: number;
  /** In modules' widths. */
  position: number;
}

/** What is drawn over the ensemble, and shows through it. */
export class Marks extends Group {
  /** Where the menu would add a module. */
  vacancy: Cell | null = null;
  story: Story | null = null;
  /** The index of the cause that stands out. */
  cause = -1;
  flights: Flights["flights"] = [];
  slice: Slice | null = null;

  private readonly halos = [new Crowd(5), new Crowd(5)];
  private readonly glass: Material;
  private readonly strokes: Strokes;

  constructor(
    private readonly kit: Kit,
    theatre: Theatre,
  ) {
    super();
    this.glass = kit.material(["GLASS", "FACETS"], { scale: 1.08, glow: 3.5, transparent: true, depthTest: false });
    this.strokes = new Strokes(theatre.viewport);
    this.add(...this.halos, this.strokes);
  }

  update(selected: Vector3 | null, time: Seconds, extent: Box3, anchor: Vector3): void {
    const { space } = this.kit;
    this.halo(this.halos[0], selected, SELECTED, anchor);
    this.halo(this.halos[1], this.vacancy && space.center(this.vacancy), VACANCY, anchor);
    this.strokes.set([...this.outline(extent), ...this.comets(time), ...this.chain()], anchor);
  }

  private halo(crowd: Crowd, center: Vector3 | null, color: number, anchor: Vector3): void {
    const { kit } = this;
    crowd.visible = center !== null;
    if (!center) return;
    const place = center.clone().sub(anchor);
    const batch = kit.look.isRound
      ? instances(kit.shapes[0], new Float32Array(place))
      : facetsOf(new Int32Array(3), kit, kit.space.center([0, 0, 0]).sub(place));
    crowd.show(batch, this.glass);
    crowd.fill("style", () => color);
  }

  /** Each link widens towards its effect. One that stands for skipped events is faint. */
  private chain(): Stroke[] {
    if (!this.story) return [];
    const { causes, skipped, skipped_at } = this.story;
    const points = causes.map(({ cell }) => this.kit.space.center(cell));
    const links = points.slice(1).map((to, i): Stroke => {
      const opacity = skipped > 0 && i + 1 === skipped_at ? 0.3 : 1;
      return { from: points[i], to, radii: [1, 2.6], color: CHAIN, opacity };
    });
    const dot = (index: number, radius: number, color: number): Stroke[] =>
      index in points ? [{ from: points[index], to: points[index], radii: [radius, radius], color }] : [];
    return [...links, ...dot(0, 6, CHAIN), ...dot(points.length - 1, 5, SELECTED), ...dot(this.cause, 7, FLIGHT)];
  }

  private comets(time: Seconds): Stroke[] {
    const { space } = this.kit;
    const head = this.flights.length > 300 ? 1.8 : 3.2;
    return this.flights.map(({ from, to, departs, arrives }) => {
      const share = MathUtils.clamp((time - departs) / (arrives - departs) || 0, 0, 1);
      const at = (along: number): Vector3 => space.center(from).lerp(space.center(to), along);
      return { from: at(0.6 * share), to: at(0.4 + 0.6 * share), radii: [0.3, head], color: FLIGHT };
    });
  }

  private outline(extent: Box3): Stroke[] {
    if (!this.slice) return [];
    const { axis, position } = this.slice;
    const { min, max } = extent.clone().expandByScalar(0.5);
    const corners = [
      [min, min],
      [max, min],
      [max, max],
      [min, max],
    ].map((ends) => {
      const corner = new Vector3().setComponent(axis, position);
      for (const [i, end] of ends.entries())
        corner.setComponent((axis + 1 + i) % 3, end.getComponent((axis + 1 + i) % 3));
      return corner;
    });
    return corners.map((from, i) => ({
      from,
      to: corners[(i + 1) % 4],
      radii: [0.6, 0.6],
      color: PLANE,
      opacity: 0.5,
    }));
  }
}
