import type { Color } from "../protocol";

/** Signals take these colours in turn. internal/services/render has the same list, for exported pictures. */
const SIGNAL_COLORS = [0xffb020, 0xff5c8a, 0x3ddc84, 0xb28cff, 0x2ec5ff, 0xff7a45];

export function signalColor(signal: number): Color {
  return SIGNAL_COLORS[signal % SIGNAL_COLORS.length];
}

/** Scales each channel to five eighths, as a half plus an eighth. */
export function darker(color: Color): Color {
  return ((color >> 1) & 0x7f7f7f) + ((color >> 3) & 0x1f1f1f);
}

export function cssColor(color: Color, opacity = 1): string {
  return `rgb(${color >> 16} ${(color >> 8) & 0xff} ${color & 0xff} / ${opacity})`;
}
