import type { Color, View } from "../protocol";

/** The colours at the top and the bottom of the picture. */
export type Sky = [Color, Color];

/** A camera, as the mouse and the keys move it. Without a way to turn, every drag pans. */
export interface Rig {
  /** Drags the scene right and down, by shares of the picture's height. */
  pan(x: number, y: number): void;
  /** Widens the view, about the pointer if it can. */
  zoom(factor: number, pointer?: MouseEvent): void;
  turn?(azimuth: number, elevation: number): void;
}

/** What draws on the canvas, and only when something has changed. */
export interface Painter {
  readonly rig: Rig;
  /** There is no GPU, so pixels are dear. */
  readonly isSoftware: boolean;
  onDrawn: () => void;
  adopt(view: View): void;
  paint(sky: Sky): void;
  /** Sets the picture's size in CSS pixels. */
  resize(width: number, height: number, density: number): void;
  /** Asks for a new picture. */
  invalidate(): void;
  /** Draws at once. The canvas can be read until the caller returns. */
  draw(): void;
}
