import { CanvasTexture, type Texture } from "three";

/** A glyph's code is its place here. */
const GLYPHS = " 0123456789-.e";
const MOST_GLYPHS = 8;
const [WIDTH, HEIGHT, SLOTS] = [64, 128, 16];

/** Packs a number's text into 32 bits, four to a glyph, with the last in the lowest. */
export function packNumber(number: number): number {
  const plain = String(number);
  const text = plain.length <= MOST_GLYPHS ? plain : number.toExponential(2).replace("+", "");
  return [...text].reduce((packed, glyph) => packed * 16 + GLYPHS.indexOf(glyph), 0);
}

/** The glyphs side by side, white on black. */
export function glyphAtlas(): Texture {
  const canvas = new OffscreenCanvas(WIDTH * SLOTS, HEIGHT);
  const pen = canvas.getContext("2d", { alpha: false, willReadFrequently: true });
  if (pen) {
    Object.assign(pen, { font: "bold 112px Arial, sans-serif", fillStyle: "white", textAlign: "center" });
    for (const [code, glyph] of [...GLYPHS].entries()) pen.fillText(glyph, (code + 0.5) * WIDTH, 104, WIDTH - 4);
  }
  return new CanvasTexture(canvas);
}
