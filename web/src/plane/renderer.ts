import { FreeBodies } from "../frame";
import type { Decor, Trails } from "../protocol";
import { type Box, MapCamera } from "./camera";
import { Renderer2D } from "./canvas";
import { cssColor } from "./colors";
import { drawAreas, drawArrows, drawBlocks, drawGrid } from "./ground";
import { RobotLayer } from "./robots";

/** A click picks a robot that is within the larger of these distances. */
const PICK_RADIUS = { pixels: 14, metres: 0.15 };
const SELECTION_RADIUS = { pixels: 13, metres: 0.22 };
const SELECTION_COLOR = "#6cb6ff";
/** With more trails than this, they are drawn fainter. */
const MAX_STRONG_TRAILS = 50;

/** Draws robots on a plane, seen from above. */
export class MapRenderer extends Renderer2D {
  readonly camera: MapCamera;
  decor: Decor | null = null;
  bodies = new FreeBodies();
  trails: Trails["trails"] = [];
  selectedBody: number | null = null;
  private readonly robots: RobotLayer;

  constructor(canvas: HTMLCanvasElement) {
    super(canvas);
    this.camera = new MapCamera(canvas);
    this.robots = new RobotLayer(this.context, this.camera);
  }

  override resize(width: number, height: number, pixelRatio: number): void {
    super.resize(width, height, pixelRatio);
    this.camera.resize(width, height);
  }

  /** Returns the body nearest to the pointer, if any is near. */
  pick(pointer: MouseEvent): number | null {
    const { bodies, camera } = this;
    const [x, y] = camera.pointUnder(pointer);
    let nearestBody: number | null = null;
    let nearestDistance = Math.max(PICK_RADIUS.pixels / camera.pixelsPerMetre, PICK_RADIUS.metres);
    for (let i = 0; i < bodies.length; i++) {
      const distance = Math.hypot(bodies.x(i) - x, bodies.y(i) - y);
      if (distance < nearestDistance) {
        nearestBody = bodies.body(i);
        nearestDistance = distance;
      }
    }
    return nearestBody;
  }

  /** Returns a box round the areas and the robots, or null if there are none. */
  contentBounds(): Box | null {
    const box = { left: Infinity, right: -Infinity, bottom: Infinity, top: -Infinity };
    const include = (x: number, y: number, halfWidth: number, halfHeight: number): void => {
      box.left = Math.min(box.left, x - halfWidth);
      box.right = Math.max(box.right, x + halfWidth);
      box.bottom = Math.min(box.bottom, y - halfHeight);
      box.top = Math.max(box.top, y + halfHeight);
    };
    for (const { center, size } of this.decor?.patches ?? []) include(center[0], center[1], size[0] / 2, size[1] / 2);
    for (let i = 0; i < this.bodies.length; i++) include(this.bodies.x(i), this.bodies.y(i), 0, 0);
    return box.left <= box.right ? box : null;
  }

  protected render(): void {
    const { context, camera, decor, foreground } = this;
    this.robots.hasLightBackground = this.hasLightBackground;
    this.clear();
    drawGrid(context, camera, foreground);
    if (!decor) return;
    drawAreas(context, camera, decor.patches, foreground);
    drawBlocks(context, camera, decor.blocks);
    drawArrows(context, camera, decor.arrows);
    this.drawTrails();
    this.robots.draw(this.bodies, decor);
    this.drawSelection();
  }

  private drawTrails(): void {
    const { context, camera, bodies } = this;
    const usualOpacity = this.trails.length > MAX_STRONG_TRAILS ? 0.16 : 0.45;
    context.lineWidth = 1.25;
    context.lineJoin = "round";
    for (const { body, points } of this.trails) {
      const i = bodies.indexOf(body);
      if (i < 0 || !points) continue;
      context.beginPath();
      context.moveTo(camera.screenX(bodies.x(i)), camera.screenY(bodies.y(i)));
      for (let n = 0; n < points.length; n += 2)
        context.lineTo(camera.screenX(points[n]), camera.screenY(points[n + 1]));
      context.strokeStyle = cssColor(this.robots.colorOf(bodies, i), body === this.selectedBody ? 0.95 : usualOpacity);
      context.stroke();
    }
  }

  private drawSelection(): void {
    const { context, camera, bodies } = this;
    const i = bodies.indexOf(this.selectedBody);
    if (i < 0) return;
    const radius = Math.max(SELECTION_RADIUS.pixels, SELECTION_RADIUS.metres * camera.pixelsPerMetre);
    context.beginPath();
    context.arc(camera.screenX(bodies.x(i)), camera.screenY(bodies.y(i)), radius, 0, 2 * Math.PI);
    context.strokeStyle = SELECTION_COLOR;
    context.lineWidth = 2;
    context.stroke();
  }
}
