import { type Background, Renderer } from "../app/renderer";
import type { Color } from "../protocol";
import { cssColor } from "./colors";

export type Context = CanvasRenderingContext2D;

export const DARK_FOREGROUND = 0x1b2333;
export const LIGHT_FOREGROUND = 0xc4d3ee;

/** The base of the renderers that draw with a 2D context, and so need no WebGL. They draw in CSS pixels. */
export abstract class Renderer2D extends Renderer {
  protected readonly context: Context;
  protected width = 1;
  protected height = 1;
  private background: Color = 0;

  constructor(private readonly canvas: HTMLCanvasElement) {
    super();
    this.context = canvas.getContext("2d", { alpha: false }) as Context;
  }

  protected get hasLightBackground(): boolean {
    const green = (this.background >> 8) & 0xff;
    return green > 0x80;
  }

  /** The colour of text and lines, which stands out from the background. */
  protected get foreground(): Color {
    return this.hasLightBackground ? DARK_FOREGROUND : LIGHT_FOREGROUND;
  }

  setBackground([, bottom]: Background): void {
    this.background = bottom;
  }

  resize(width: number, height: number, pixelRatio: number): void {
    this.width = width;
    this.height = height;
    this.canvas.width = Math.round(width * pixelRatio);
    this.canvas.height = Math.round(height * pixelRatio);
    this.context.setTransform(pixelRatio, 0, 0, pixelRatio, 0, 0);
  }

  /** Fills the canvas with the background, and sets the usual font. */
  protected clear(): void {
    const { context } = this;
    context.font = "11px system-ui, sans-serif";
    context.textBaseline = "middle";
    context.fillStyle = cssColor(this.background);
    // The extra pixel covers what rounding the canvas's size may have added.
    context.fillRect(0, 0, this.width + 1, this.height + 1);
  }
}

/** Returns the smallest step of at least a given size that is 1, 2 or 5 times a power of ten. */
export function roundStep(least: number): { step: number; digit: number } {
  const power = 10 ** Math.floor(Math.log10(least));
  const digit = [1, 2, 5].find((each) => each * power >= least) ?? 10;
  return { step: digit * power, digit };
}
