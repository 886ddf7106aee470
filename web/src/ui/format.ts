import type { Color, Seconds } from "../protocol";

const FULL_NUMBER = new Intl.NumberFormat("en", { maximumFractionDigits: 3 });
const SHORT_NUMBER = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

/** Writes a time to the microsecond, in the unit that suits it. */
export function time(seconds: Seconds): string {
  if (seconds < 0) return "start";
  // The small addition keeps a whole microsecond from being rounded down to the one before.
  const microseconds = Math.floor(seconds * 1e6 + 1e-3);
  if (microseconds < 1e3) return `${microseconds} µs`;
  if (microseconds < 1e6) return `${(microseconds / 1e3).toFixed(3)} ms`;
  return `${(microseconds / 1e6).toFixed(6)} s`;
}

/** Writes a time for an axis, to four significant digits. */
export function shortTime(seconds: Seconds): string {
  if (seconds === 0 || seconds >= 1) return `${significant(seconds, 4)} s`;
  if (seconds >= 1e-3) return `${significant(seconds * 1e3, 4)} ms`;
  return `${significant(seconds * 1e6, 4)} µs`;
}

export function figure(value: number | null): string {
  if (value === null) return "–";
  const isTiny = value !== 0 && Math.abs(value) < 0.01;
  return isTiny ? value.toExponential(2) : FULL_NUMBER.format(value);
}

export function shortFigure(value: number): string {
  return SHORT_NUMBER.format(value);
}

/** Writes a speed as a multiple of real time. */
export function speed(multiple: number): string {
  if (multiple === 0) return "flat out";
  if (multiple >= 1) return `${figure(multiple)}×`;
  return `1/${figure(significant(1 / multiple, 3))}×`;
}

export function hex(color: Color): string {
  return `#${color.toString(16).padStart(6, "0").toUpperCase()}`;
}

/** Rounds to a number of significant digits. The result prints without trailing zeros. */
export function significant(value: number, digits: number): number {
  return Number(value.toPrecision(digits));
}
