import type { Context } from "../plane/canvas";
import { cssColor } from "../plane/colors";
import type { Color } from "../protocol";

const SERIES_COLORS = [
  0x4aa8ff, 0xffa53d, 0x3dd68c, 0xff6b9a, 0xb28cff, 0x2ed3d3, 0xd9c64a, 0xc08a66, 0x9aa7b8, 0xa3d94a,
];

/** Returns the colour of a topic or a curve, by its index. */
export function seriesColor(index: number): Color {
  return SERIES_COLORS[index % SERIES_COLORS.length];
}

export interface TextStyle {
  sizePx: number;
  color: Color;
  opacity?: number;
  align?: CanvasTextAlign;
  /** A wider text is cut short. */
  maxWidth?: number;
}

/** Sets the context's font to a size, and returns the width of a text in it. */
export function textWidth(context: Context, text: string, sizePx: number): number {
  context.font = `${sizePx}px system-ui, sans-serif`;
  return context.measureText(text).width;
}

/** Draws a text, and returns the width that all of it needs. */
export function drawText(context: Context, text: string, x: number, y: number, style: TextStyle): number {
  const { sizePx, color, opacity = 1, align = "left", maxWidth = Infinity } = style;
  context.fillStyle = cssColor(color, opacity);
  context.textAlign = align;

  const width = textWidth(context, text, sizePx);
  const keptLength = Math.max(Math.floor((text.length * maxWidth) / width) - 1, 0);
  context.fillText(width > maxWidth ? `${text.slice(0, keptLength)}…` : text, x, y);
  return width;
}
