import { CanvasTexture, type Texture } from "three";

/** A glyph's code is its place here. */
const GLYPHS = " 0123456789-.e";
const MAX_GLYPHS = 8;
/** The atlas has this many slots, each WIDTH by HEIGHT pixels. */
const SLOTS = 16;
const WIDTH = 64;
const HEIGHT = 128;
const BASELINE = 104;

/** Packs a number's text into 32 bits, four to a glyph, with the last in the lowest. */
export function packNumber(number: number): number {
  const plain = String(number);
  const text = plain.length <= MAX_GLYPHS ? plain : number.toExponential(2).replace("+", "");
  return [...text].reduce((packed, glyph) => packed * SLOTS + GLYPHS.indexOf(glyph), 0);
}

/** Returns a texture with the glyphs side by side, white on black. */
export function glyphAtlas(): Texture {
  const canvas = new OffscreenCanvas(WIDTH * SLOTS, HEIGHT);
  const context = canvas.getContext("2d", { alpha: false, willReadFrequently: true });
  if (context) {
    context.font = "bold 112px Arial, sans-serif";
    context.fillStyle = "white";
    context.textAlign = "center";
    for (const [code, glyph] of [...GLYPHS].entries())
      context.fillText(glyph, (code + 0.5) * WIDTH, BASELINE, WIDTH - 4);
  }
  return new CanvasTexture(canvas);
}
