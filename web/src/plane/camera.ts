import { type Camera, narrowingFactor } from "../app/renderer";

/** A rectangle on the plane, in metres. */
export interface Box {
  left: number;
  right: number;
  bottom: number;
  top: number;
}

const MIN_SPAN = 0.01;
const MAX_SPAN = 1e14;
const MIN_FRAMED_SPAN = 4;
const VERTICAL_MARGIN = 1.15;
/** Framing keeps this much free on both sides, so that the tool bar covers nothing. */
const SIDE_MARGIN_PX = 64;

/** Decides which part of the plane is in view, and converts between metres and CSS pixels. */
export class MapCamera implements Camera {
  /** The middle of the view, in metres. */
  x = 0;
  y = 0;
  /** The picture's size, in CSS pixels. */
  width = 1;
  height = 1;
  pixelsPerMetre = 1;
  /** The view's height in metres, in a picture that is at least framedAspect times as wide as it is high. */
  private span = 20;
  private framedAspect = 0;

  constructor(private readonly canvas: HTMLCanvasElement) {}

  get box(): Box {
    const halfWidth = this.width / this.pixelsPerMetre / 2;
    const halfHeight = this.height / this.pixelsPerMetre / 2;
    return {
      left: this.x - halfWidth,
      right: this.x + halfWidth,
      bottom: this.y - halfHeight,
      top: this.y + halfHeight,
    };
  }

  resize(width: number, height: number): void {
    this.width = width;
    this.height = height;
    this.updateScale();
  }

  screenX(x: number): number {
    return this.width / 2 + (x - this.x) * this.pixelsPerMetre;
  }

  screenY(y: number): number {
    return this.height / 2 - (y - this.y) * this.pixelsPerMetre;
  }

  pointUnder({ clientX, clientY }: MouseEvent): [x: number, y: number] {
    const { left, top } = this.canvas.getBoundingClientRect();
    const { box, pixelsPerMetre } = this;
    return [box.left + (clientX - left) / pixelsPerMetre, box.top - (clientY - top) / pixelsPerMetre];
  }

  pan(x: number, y: number): void {
    const viewHeight = this.height / this.pixelsPerMetre;
    this.x -= x * viewHeight;
    this.y += y * viewHeight;
  }

  zoom(factor: number, pointer?: MouseEvent): void {
    const [fixedX, fixedY] = pointer ? this.pointUnder(pointer) : [this.x, this.y];
    const ratio = Math.min(Math.max(this.span * factor, MIN_SPAN), MAX_SPAN) / this.span;
    this.x = fixedX + (this.x - fixedX) * ratio;
    this.y = fixedY + (this.y - fixedY) * ratio;
    this.span *= ratio;
    this.updateScale();
  }

  /** Fits a box in the picture. */
  frame({ left, right, bottom, top }: Box): void {
    this.x = (left + right) / 2;
    this.y = (bottom + top) / 2;
    const usableWidth = Math.max(this.width - 2 * SIDE_MARGIN_PX, this.width / 2);
    const spanForWidth = ((right - left) * this.height) / usableWidth;
    this.span = Math.max(VERTICAL_MARGIN * (top - bottom), spanForWidth, MIN_FRAMED_SPAN);
    this.framedAspect = this.width / this.height;
    this.updateScale();
  }

  getPose(): number[] {
    return [this.x, this.y, this.span, this.framedAspect];
  }

  setPose(pose: number[]): void {
    [this.x, this.y, this.span, this.framedAspect] = pose;
    this.updateScale();
  }

  private updateScale(): void {
    this.pixelsPerMetre = this.height / (this.span * narrowingFactor(this.framedAspect, this.width / this.height));
  }
}
