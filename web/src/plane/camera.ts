import type { Rig } from "../app/painter";

export interface Box {
  left: number;
  right: number;
  bottom: number;
  top: number;
}

/** Which part of the plane is in view. */
export class Lens implements Rig {
  x = 0;
  y = 0;
  /** Of the view, in metres. */
  span = 20;
  /** Of the picture, in CSS pixels. */
  width = 1;
  height = 1;

  constructor(private readonly canvas: HTMLCanvasElement) {}

  /** Pixels to a metre. */
  get scale(): number {
    return this.height / this.span;
  }

  get box(): Box {
    const [aside, up] = [this.width / this.scale / 2, this.span / 2];
    return { left: this.x - aside, right: this.x + aside, bottom: this.y - up, top: this.y + up };
  }

  column(x: number): number {
    return this.width / 2 + (x - this.x) * this.scale;
  }

  row(y: number): number {
    return this.height / 2 - (y - this.y) * this.scale;
  }

  under({ clientX, clientY }: MouseEvent): [number, number] {
    const { left, top } = this.canvas.getBoundingClientRect();
    return [this.box.left + (clientX - left) / this.scale, this.box.top - (clientY - top) / this.scale];
  }

  pan(x: number, y: number): void {
    this.x -= x * this.span;
    this.y += y * this.span;
  }

  zoom(factor: number, pointer?: MouseEvent): void {
    const [x, y] = pointer ? this.under(pointer) : [this.x, this.y];
    const ratio = Math.min(Math.max(this.span * factor, 0.01), 1e14) / this.span;
    [this.x, this.y, this.span] = [x + (this.x - x) * ratio, y + (this.y - y) * ratio, this.span * ratio];
  }

  frame({ left, right, bottom, top }: Box): void {
    [this.x, this.y] = [(left + right) / 2, (bottom + top) / 2];
    const room = Math.max(this.width - 2 * 64, this.width / 2); // beside the tools
    this.span = Math.max(1.15 * (top - bottom), ((right - left) * this.height) / room, 4);
  }
}
