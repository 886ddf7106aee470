import type { Sky } from "../app/painter";
import type { Color } from "../protocol";
import { css } from "./colors";

/** What painters share that need no WebGL. */
export abstract class Sheet {
  readonly isSoftware = false;
  onDrawn = (): void => {};
  protected readonly pen: CanvasRenderingContext2D;
  private ground: Color = 0;
  private isDue = false;

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.pen = canvas.getContext("2d", { alpha: false }) as CanvasRenderingContext2D;
  }

  protected get isOnPaper(): boolean {
    return (this.ground & 0xff00) > 0x8000;
  }

  protected get ink(): Color {
    return this.isOnPaper ? 0x1b2333 : 0xc4d3ee;
  }

  adopt(): void {}

  paint(sky: Sky): void {
    this.ground = sky[1];
  }

  resize(width: number, height: number, density: number): void {
    Object.assign(this.canvas, { width: Math.round(width * density), height: Math.round(height * density) });
    this.pen.setTransform(density, 0, 0, density, 0, 0);
  }

  invalidate(): void {
    if (this.isDue) return;
    this.isDue = true;
    requestAnimationFrame(() => {
      this.isDue = false;
      this.draw();
    });
  }

  abstract draw(): void;

  protected clear(): void {
    const { pen, canvas } = this;
    Object.assign(pen, { font: "11px system-ui, sans-serif", textBaseline: "middle", fillStyle: css(this.ground) });
    pen.fillRect(0, 0, canvas.width / pen.getTransform().a, canvas.height / pen.getTransform().d);
  }
}
