import type { Painter } from "../app/painter";
import { type Decor, Spots, type Trails } from "../protocol";
import { css } from "./colors";
import { Crowd } from "./crowd";
import { drawAreas, drawArrows, drawGrid } from "./ground";
import { type Box, Lens } from "./lens";
import { Sheet } from "./sheet";

const PICK_PX = 14;

/** A flat world, seen from above. It needs no WebGL. */
export class FlatMap extends Sheet implements Painter {
  readonly rig: Lens;
  decor: Decor | null = null;
  spots = new Spots();
  trails: Trails["trails"] = [];
  selected: number | null = null;

  private readonly crowd = new Crowd();

  constructor(canvas: HTMLCanvasElement) {
    super(canvas);
    this.rig = new Lens(canvas);
  }

  override resize(width: number, height: number, density: number): void {
    Object.assign(this.rig, { width, height });
    super.resize(width, height, density);
  }

  draw(): void {
    const { pen, rig, decor, spots, ink } = this;
    this.crowd.isOnPaper = this.isOnPaper;
    this.clear();
    drawGrid(pen, rig, ink);
    if (decor) {
      drawAreas(pen, rig, decor.patches, ink);
      drawArrows(pen, rig, decor.arrows);
      this.drawTrails();
      this.crowd.draw(pen, rig, spots, decor);
    }
    const i = spots.indexOf(this.selected);
    if (i >= 0) {
      pen.beginPath();
      pen.arc(rig.column(spots.x(i)), rig.row(spots.y(i)), Math.max(13, 0.22 * rig.scale), 0, 2 * Math.PI);
      Object.assign(pen, { strokeStyle: "#6cb6ff", lineWidth: 2 }).stroke();
    }
    this.onDrawn();
  }

  /** Returns the body nearest to the pointer, if any is near. */
  pick(pointer: MouseEvent): number | null {
    const { spots, rig } = this;
    const [x, y] = rig.under(pointer);
    let [found, nearest]: [number | null, number] = [null, Math.max(PICK_PX / rig.scale, 0.15)];
    for (let i = 0; i < spots.length; i++) {
      const distance = Math.hypot(spots.x(i) - x, spots.y(i) - y);
      if (distance < nearest) [found, nearest] = [spots.body(i), distance];
    }
    return found;
  }

  /** Returns a box round the areas and the robots, if there are any. */
  bounds(): Box | null {
    const box = { left: Infinity, right: -Infinity, bottom: Infinity, top: -Infinity };
    const grow = (x: number, y: number, aside: number, up: number): void => {
      box.left = Math.min(box.left, x - aside);
      box.right = Math.max(box.right, x + aside);
      box.bottom = Math.min(box.bottom, y - up);
      box.top = Math.max(box.top, y + up);
    };
    for (const { center, size } of this.decor?.patches ?? []) grow(center[0], center[1], size[0] / 2, size[1] / 2);
    for (let i = 0; i < this.spots.length; i++) grow(this.spots.x(i), this.spots.y(i), 0, 0);
    return box.left <= box.right ? box : null;
  }

  private drawTrails(): void {
    const { pen, rig, spots } = this;
    Object.assign(pen, { lineWidth: 1.25, lineJoin: "round" });
    for (const { body, points } of this.trails) {
      const i = spots.indexOf(body);
      if (i < 0 || !points) continue;
      pen.beginPath();
      pen.moveTo(rig.column(spots.x(i)), rig.row(spots.y(i)));
      for (let n = 0; n < points.length; n += 2) pen.lineTo(rig.column(points[n]), rig.row(points[n + 1]));
      const opacity = body === this.selected ? 0.95 : this.trails.length > 50 ? 0.16 : 0.45;
      pen.strokeStyle = css(this.crowd.colorOf(spots, i), opacity);
      pen.stroke();
    }
  }
}
