import type { FreeBodies } from "../frame";
import type { Color, Decor } from "../protocol";
import type { MapCamera } from "./camera";
import type { Context } from "./canvas";
import { cssColor, darker, signalColor } from "./colors";

/** With more robots in view than these, robots lose first their labels and then their shapes. */
const MAX_LABELLED = 40;
const MAX_SHAPED = 5000;
/** A shape is drawn at least this large, if the robots are far enough apart for that. */
const MIN_RADIUS_PX = 5.5;
/** A signalling robot's dot is more opaque, so that it shows through a crowd. */
const DOT_ALPHA = { signalling: 0xff, silent: 0xb0 };
const LABEL_HEIGHT_PX = 13;

/** Draws the robots of a map. The more are in view, the plainer they get. */
export class RobotLayer {
  hasLightBackground = false;
  /** These buffers are kept from one picture to the next, since there may be a million robots. */
  private indexBuffer = new Uint32Array();
  private dotPixels: ImageData | null = null;
  private dotContext: OffscreenCanvasRenderingContext2D | null = null;

  constructor(
    private readonly context: Context,
    private readonly camera: MapCamera,
  ) {}

  colorOf(bodies: FreeBodies, i: number): Color {
    const signal = bodies.firstSignal(i);
    if (signal >= 0) return signalColor(signal);
    return this.hasLightBackground ? darker(bodies.color(i)) : bodies.color(i);
  }

  draw(bodies: FreeBodies, decor: Decor): void {
    const visible = this.findVisible(bodies);
    const meanGapPx = Math.sqrt((this.camera.width * this.camera.height) / visible.length);
    if (visible.length > MAX_SHAPED) this.drawDots(bodies, visible, meanGapPx > 5 ? 2 : 1);
    else this.drawShapes(bodies, visible, decor, Math.min(MIN_RADIUS_PX, meanGapPx / 5));
    if (visible.length <= MAX_LABELLED) this.drawLabels(bodies, visible, decor);
  }

  /** Returns the indexes of the bodies that are in view, or near enough for their shapes to reach into it. */
  private findVisible(bodies: FreeBodies): Uint32Array {
    const { left, right, bottom, top } = this.camera.box;
    const margin = 0.2 + 10 / this.camera.pixelsPerMetre;
    if (this.indexBuffer.length < bodies.length) this.indexBuffer = new Uint32Array(bodies.length);
    let count = 0;
    for (let i = 0; i < bodies.length; i++) {
      const x = bodies.x(i);
      const y = bodies.y(i);
      if (x > left - margin && x < right + margin && y > bottom - margin && y < top + margin) {
        this.indexBuffer[count] = i;
        count++;
      }
    }
    return this.indexBuffer.subarray(0, count);
  }

  /** Draws a ball as a disc, and any other body as an arrowhead. All shapes of one colour are filled at once. */
  private drawShapes(bodies: FreeBodies, visible: Uint32Array, { figures }: Decor, minRadiusPx: number): void {
    const { camera, context } = this;
    const paths = new Map<Color, Path2D>();
    for (const i of visible) {
      const color = this.colorOf(bodies, i);
      const path = paths.get(color) ?? new Path2D();
      paths.set(color, path);

      const figure = figures[bodies.figure(i)];
      const x = camera.screenX(bodies.x(i));
      const y = camera.screenY(bodies.y(i));
      const radius = Math.max(figure.radius * camera.pixelsPerMetre, minRadiusPx);
      if (figure.shape === "ball") {
        path.moveTo(x + radius, y);
        path.arc(x, y, radius, 0, 2 * Math.PI);
      } else {
        addArrowhead(path, x, y, radius, bodies.heading(i));
      }
    }
    for (const [color, path] of paths) {
      context.fillStyle = cssColor(color);
      context.fill(path);
    }
  }

  /** Writes a square of pixels for each robot. Where dots overlap, the greater pixel wins, whatever their order. */
  private drawDots(bodies: FreeBodies, visible: Uint32Array, sidePx: number): void {
    const { camera } = this;
    const width = Math.ceil(camera.width);
    const height = Math.ceil(camera.height);
    if (this.dotPixels?.width !== width || this.dotPixels.height !== height) {
      this.dotPixels = new ImageData(width, height);
      this.dotContext = new OffscreenCanvas(width, height).getContext("2d");
    }

    const pixels = new Uint32Array(this.dotPixels.data.buffer).fill(0);
    for (const i of visible) {
      const left = Math.floor(camera.screenX(bodies.x(i)));
      const top = Math.floor(camera.screenY(bodies.y(i)));
      if (left < 0 || top < 0 || left + sidePx > width || top + sidePx > height) continue;
      const alpha = bodies.firstSignal(i) >= 0 ? DOT_ALPHA.signalling : DOT_ALPHA.silent;
      const pixel = toPixel(this.colorOf(bodies, i), alpha);
      for (let row = top; row < top + sidePx; row++) {
        for (let at = row * width + left; at < row * width + left + sidePx; at++) {
          if (pixel > pixels[at]) pixels[at] = pixel;
        }
      }
    }
    if (!this.dotContext) return;
    this.dotContext.putImageData(this.dotPixels, 0, 0);
    this.context.drawImage(this.dotContext.canvas, 0, 0);
  }

  /** Writes each robot's signals to its right. */
  private drawLabels(bodies: FreeBodies, visible: Uint32Array, { signals, figures }: Decor): void {
    const { camera, context } = this;
    context.textAlign = "left";
    for (const i of visible) {
      const tipPx = Math.max(1.5 * figures[bodies.figure(i)].radius * camera.pixelsPerMetre, 8);
      const x = camera.screenX(bodies.x(i)) + tipPx + 4;
      const y = camera.screenY(bodies.y(i)) - 8;
      for (const [line, signal] of bodies.signals(i).entries()) {
        const color = signalColor(signal);
        context.fillStyle = cssColor(this.hasLightBackground ? darker(color) : color);
        context.fillText(signals?.[signal] ?? "", x, y + line * LABEL_HEIGHT_PX);
      }
    }
  }
}

function addArrowhead(path: Path2D, x: number, y: number, radius: number, heading: number): void {
  const forwardX = radius * Math.cos(heading);
  const forwardY = -radius * Math.sin(heading);
  path.moveTo(x + 1.5 * forwardX, y + 1.5 * forwardY);
  path.lineTo(x - forwardX - forwardY, y - forwardY + forwardX);
  path.lineTo(x - 0.5 * forwardX, y - 0.5 * forwardY);
  path.lineTo(x - forwardX + forwardY, y - forwardY - forwardX);
}

/** Returns a colour as ImageData stores it on a little-endian machine: 0xAABBGGRR. */
function toPixel(color: Color, alpha: number): number {
  return ((alpha << 24) | ((color & 0xff) << 16) | (color & 0xff00) | (color >> 16)) >>> 0;
}
