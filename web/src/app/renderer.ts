import type { Color, View } from "../protocol";

/** The colours at the top and the bottom of the picture. */
export type Background = [top: Color, bottom: Color];

/** A camera, as the mouse and the keys move it. */
export interface Camera {
  /** Drags the scene right and down, by fractions of the picture's height. */
  pan(x: number, y: number): void;
  /** Widens the view by a factor, about the pointer if the camera can do that. */
  zoom(factor: number, pointer?: MouseEvent): void;
  /** Turns the camera, in degrees. Without this method every drag pans. */
  turn?(azimuth: number, elevation: number): void;
  /** Returns the camera's pose as plain numbers, which setPose takes back. */
  getPose(): number[];
  setPose(pose: number[]): void;
}

/** A renderer draws on the canvas, and only when something has changed. */
export abstract class Renderer {
  abstract readonly camera: Camera;
  /** There is no GPU, so pixels and triangles are costly. */
  isSoftware = false;
  private readonly drawListeners: (() => void)[] = [];
  private isDrawScheduled = false;

  /** Takes the options that the world's file gives. */
  applyOptions(_view: View): void {}

  abstract setBackground(background: Background): void;

  /** Sets the picture's size in CSS pixels, and the number of device pixels to one of those. */
  abstract resize(width: number, height: number, pixelRatio: number): void;

  /** Calls a listener after each picture. */
  onDraw(listener: () => void): void {
    this.drawListeners.push(listener);
  }

  /** Asks for a new picture at the screen's next refresh. */
  invalidate(): void {
    if (this.isDrawScheduled) return;
    this.isDrawScheduled = true;
    requestAnimationFrame(() => {
      this.isDrawScheduled = false;
      this.draw();
    });
  }

  /** Draws at once. The canvas can be read until the caller returns. */
  draw(): void {
    this.render();
    for (const listener of this.drawListeners) listener();
  }

  protected abstract render(): void;
}

/**
 * Returns the factor by which a camera must widen its view so that a picture which has become narrower
 * still shows all that it did when it was framed.
 */
export function narrowingFactor(framedAspect: number, aspect: number): number {
  return Math.max(1, framedAspect / aspect);
}
