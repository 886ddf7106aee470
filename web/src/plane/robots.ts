import type { Color, Decor, Spots } from "../protocol";
import { css, darker, signalColor } from "./colors";
import type { Lens } from "./lens";

type Pen = CanvasRenderingContext2D;

/** With more than so many in view, robots lose their labels, and then their shapes. */
const [MOST_LABELLED, MOST_SHAPED] = [40, 5000];

/** Draws the robots, as plainly as their number asks. */
export class Crowd {
  isOnPaper = false;
  private inView = new Uint32Array();
  private layer: OffscreenCanvasRenderingContext2D | null = null;
  private pixels: ImageData | null = null;

  colorOf(spots: Spots, i: number): Color {
    const bit = spots.firstSignal(i);
    if (bit >= 0) return signalColor(bit);
    return this.isOnPaper ? darker(spots.color(i)) : spots.color(i);
  }

  draw(pen: Pen, lens: Lens, spots: Spots, decor: Decor): void {
    const { left, right, bottom, top } = lens.box;
    const margin = 0.2 + 10 / lens.scale;
    if (this.inView.length < spots.length) this.inView = new Uint32Array(spots.length);
    let count = 0;
    for (let i = 0; i < spots.length; i++) {
      const x = spots.x(i);
      const y = spots.y(i);
      if (x > left - margin && x < right + margin && y > bottom - margin && y < top + margin) this.inView[count++] = i;
    }
    const inView = this.inView.subarray(0, count);
    const room = Math.sqrt((lens.width * lens.height) / count);
    if (count > MOST_SHAPED) this.drawDots(pen, lens, spots, inView, room > 5 ? 2 : 1);
    else this.drawShapes(pen, lens, spots, inView, decor, Math.min(5.5, room / 5));
    if (count <= MOST_LABELLED) this.drawLabels(pen, lens, spots, inView, decor);
  }

  private drawShapes(pen: Pen, lens: Lens, spots: Spots, inView: Uint32Array, decor: Decor, least: number): void {
    const paths = new Map<Color, Path2D>();
    for (const i of inView) {
      const [x, y, color] = [lens.column(spots.x(i)), lens.row(spots.y(i)), this.colorOf(spots, i)];
      const radius = Math.max(decor.figures[spots.figure(i)].radius * lens.scale, least);
      const [cos, sin] = [radius * Math.cos(spots.heading(i)), -radius * Math.sin(spots.heading(i))];
      const path = paths.get(color) ?? new Path2D();
      paths.set(color, path);
      path.moveTo(x + 1.5 * cos, y + 1.5 * sin);
      path.lineTo(x - cos - sin, y - sin + cos);
      path.lineTo(x - 0.5 * cos, y - 0.5 * sin);
      path.lineTo(x - cos + sin, y - sin - cos);
    }
    for (const [color, path] of paths) Object.assign(pen, { fillStyle: css(color) }).fill(path);
  }

  private drawDots(pen: Pen, lens: Lens, spots: Spots, inView: Uint32Array, side: number): void {
    const [width, height] = [Math.ceil(lens.width), Math.ceil(lens.height)];
    if (this.pixels?.width !== width || this.pixels.height !== height) {
      this.pixels = new ImageData(width, height);
      this.layer = new OffscreenCanvas(width, height).getContext("2d");
    }
    const words = new Uint32Array(this.pixels.data.buffer).fill(0);
    for (const i of inView) {
      const column = Math.floor(lens.column(spots.x(i)));
      const row = Math.floor(lens.row(spots.y(i)));
      if (column < 0 || row < 0 || column + side > width || row + side > height) continue;
      const color = this.colorOf(spots, i);
      const opacity = spots.firstSignal(i) >= 0 ? 0xff : 0xb0; // so that a signal shows through a crowd
      const word = ((opacity << 24) | ((color & 255) << 16) | (color & 0xff00) | (color >> 16)) >>> 0;
      for (let n = 0; n < side * side; n++) {
        const at = (row + (n >> 1)) * width + column + (n & 1);
        if (word > words[at]) words[at] = word;
      }
    }
    this.layer?.putImageData(this.pixels, 0, 0);
    if (this.layer) pen.drawImage(this.layer.canvas, 0, 0);
  }

  private drawLabels(pen: Pen, lens: Lens, spots: Spots, inView: Uint32Array, { signals, figures }: Decor): void {
    pen.textAlign = "left";
    for (const i of inView) {
      const x = lens.column(spots.x(i)) + Math.max(1.5 * figures[spots.figure(i)].radius * lens.scale, 8) + 4;
      spots.signals(i).forEach((bit, n) => {
        pen.fillStyle = css(this.isOnPaper ? darker(signalColor(bit)) : signalColor(bit));
        pen.fillText(signals?.[bit] ?? "", x, lens.row(spots.y(i)) + 13 * n - 8);
      });
    }
  }
}
