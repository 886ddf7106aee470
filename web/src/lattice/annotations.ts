import { type Box3, Group, type Material, MathUtils, Vector3 } from "three";
import type { Cell, Flights, Mark, Seconds, Story } from "../protocol";
import type { Renderer3D } from "../scene3d/renderer";
import { type Stroke, Strokes } from "../scene3d/strokes";
import type { FamilyAssets } from "./assets";
import { facetBatch, instanceBatch } from "./batch";
import { BatchLayer } from "./layer";

const COLORS = { selection: 0x7df9ff, preview: 0x6bf0a8, chain: 0xff7ac6, flight: 0xffffff, cut: 0x6cb6ff };
const HALO_RENDER_ORDER = 5;
/** With more messages in flight than this, they are drawn smaller. */
const MAX_LARGE_FLIGHTS = 300;
/** A message is drawn as a streak, which is this fraction of its link long. */
const STREAK_LENGTH = 0.4;

/** A cutting plane that is square to an axis. */
export interface CutPlane {
  axis: number;
  /** Its place along the axis, in modules' widths. */
  position: number;
}

/** What is drawn over the ensemble, and shows through it. */
export class Annotations extends Group {
  /** Where the menu would add a module. */
  previewCell: Cell | null = null;
  story: Story | null = null;
  /** The index of the cause that stands out. */
  highlightedCause: number | null = null;
  flights: Flights["flights"] = [];
  cutPlane: CutPlane | null = null;
  /** The marks of the world's analysis. */
  marks: Mark[] = [];

  private readonly halos = [new BatchLayer(HALO_RENDER_ORDER), new BatchLayer(HALO_RENDER_ORDER)];
  private readonly glass: Material;
  private readonly strokes: Strokes;

  constructor(
    private readonly assets: FamilyAssets,
    renderer: Renderer3D,
  ) {
    super();
    this.glass = assets.material(["GLASS", "FACETS"], { scale: 1.08, glow: 3.5, transparent: true, depthTest: false });
    this.strokes = new Strokes(renderer.viewportUniform);
    this.add(...this.halos, this.strokes);
  }

  update(selected: Vector3 | null, time: Seconds, extent: Box3, origin: Vector3): void {
    const { geometry } = this.assets;
    this.placeHalo(this.halos[0], selected, COLORS.selection, origin);
    this.placeHalo(this.halos[1], this.previewCell && geometry.center(this.previewCell), COLORS.preview, origin);
    const strokes = [...this.cutOutline(extent), ...this.markStrokes(), ...this.flightStrokes(time), ...this.chain()];
    this.strokes.set(strokes, origin);
  }

  /** Shows a glass shell round a cell, or hides it. */
  private placeHalo(layer: BatchLayer, center: Vector3 | null, color: number, origin: Vector3): void {
    const { assets } = this;
    layer.visible = center !== null;
    if (!center) return;
    const place = center.clone().sub(origin);
    const batch = assets.look.isRound
      ? instanceBatch(assets.shapes[0], new Float32Array(place))
      : facetBatch(new Int32Array(3), assets, assets.geometry.center([0, 0, 0]).sub(place));
    layer.show(batch, this.glass);
    layer.fill("style", () => color);
  }

  /**
   * Returns the chain of causes. Each link widens towards its effect, and one that stands for skipped events
   * is faint.
   */
  private chain(): Stroke[] {
    if (!this.story) return [];
    const { causes, skipped, skipped_at } = this.story;
    const points = causes.map(({ cell }) => this.assets.geometry.center(cell));
    const links = points.slice(1).map((to, i): Stroke => {
      const opacity = skipped > 0 && i + 1 === skipped_at ? 0.3 : 1;
      return { from: points[i], to, radii: [1, 2.6], color: COLORS.chain, opacity };
    });
    const dot = (index: number, radius: number, color: number): Stroke[] =>
      index in points ? [{ from: points[index], to: points[index], radii: [radius, radius], color }] : [];
    return [
      ...links,
      ...dot(0, 6, COLORS.chain),
      ...dot(points.length - 1, 5, COLORS.selection),
      ...dot(this.highlightedCause ?? -1, 7, COLORS.flight),
    ];
  }

  private markStrokes(): Stroke[] {
    const { geometry } = this.assets;
    return this.marks.map(({ from, to, radius, color }) => ({
      from: geometry.scaled(from),
      to: geometry.scaled(to),
      radii: [radius, radius],
      color,
    }));
  }

  private flightStrokes(time: Seconds): Stroke[] {
    const { geometry } = this.assets;
    const head = this.flights.length > MAX_LARGE_FLIGHTS ? 1.8 : 3.2;
    return this.flights.map(({ from, to, departs, arrives }) => {
      const fraction = MathUtils.clamp((time - departs) / (arrives - departs) || 0, 0, 1);
      const at = (along: number): Vector3 => geometry.center(from).lerp(geometry.center(to), along);
      const tail = (1 - STREAK_LENGTH) * fraction;
      return { from: at(tail), to: at(tail + STREAK_LENGTH), radii: [0.3, head], color: COLORS.flight };
    });
  }

  private cutOutline(extent: Box3): Stroke[] {
    if (!this.cutPlane) return [];
    const { axis, position } = this.cutPlane;
    const { min, max } = extent.clone().expandByScalar(0.5);
    const across = (axis + 1) % 3;
    const along = (axis + 2) % 3;
    const corner = (a: Vector3, b: Vector3): Vector3 =>
      new Vector3()
        .setComponent(axis, position)
        .setComponent(across, a.getComponent(across))
        .setComponent(along, b.getComponent(along));
    const corners = [corner(min, min), corner(max, min), corner(max, max), corner(min, max)];
    return corners.map((from, i) => ({
      from,
      to: corners[(i + 1) % 4],
      radii: [0.6, 0.6],
      color: COLORS.cut,
      opacity: 0.5,
    }));
  }
}
