import type { Color } from "../protocol";

/** They go round and round by a signal's bit. internal/services/render/flat.go has the same. */
const SIGNAL_COLORS = [0xffb020, 0xff5c8a, 0x3ddc84, 0xb28cff, 0x2ec5ff, 0xff7a45];

export function signalColor(bit: number): Color {
  return SIGNAL_COLORS[bit % SIGNAL_COLORS.length];
}

export function darker(color: Color): Color {
  return ((color >> 1) & 0x7f7f7f) + ((color >> 3) & 0x1f1f1f);
}

export function css(color: Color, opacity = 1): string {
  return `rgb(${color >> 16} ${(color >> 8) & 255} ${color & 255} / ${opacity})`;
}
