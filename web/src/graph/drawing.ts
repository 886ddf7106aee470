import type { Color } from "../protocol";

export type Pen = CanvasRenderingContext2D;

const HUES = [0x4aa8ff, 0xffa53d, 0x3dd68c, 0xff6b9a, 0xb28cff, 0x2ed3d3, 0xd9c64a];

export function hue(n: number): Color {
  return HUES[n % HUES.length];
}

/** Writes a text, cut short if it is wider than the room. */
export function write(pen: Pen, text: string, x: number, y: number, room: number): void {
  const { width } = pen.measureText(text);
  const kept = Math.max(Math.floor((text.length * room) / width) - 1, 0);
  pen.fillText(width > room ? `${text.slice(0, kept)}…` : text, x, y);
}
