import type { Color, Seconds } from "../protocol";

/** Writes a time to the microsecond, in the unit that suits it. */
export function time(seconds: Seconds): string {
  const micros = Math.floor(seconds * 1e6 + 1e-3);
  if (seconds < 0) return "start";
  if (micros < 1000) return `${micros} µs`;
  return micros < 1e6 ? `${(micros / 1e3).toFixed(3)} ms` : `${(micros / 1e6).toFixed(6)} s`;
}

const whole = new Intl.NumberFormat("en", { maximumFractionDigits: 3 });
const brief = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

export function figure(value: number | null): string {
  if (value === null) return "–";
  return value !== 0 && Math.abs(value) < 0.01 ? value.toExponential(2) : whole.format(value);
}

export function shortFigure(value: number): string {
  return brief.format(value);
}

export function shortTime(seconds: Seconds): string {
  const [scale, unit] = seconds === 0 || seconds >= 1 ? [1, "s"] : seconds >= 1e-3 ? [1e3, "ms"] : [1e6, "µs"];
  return `${Number((seconds * scale).toPrecision(4))} ${unit}`;
}

export function speed(times: number): string {
  if (times === 0) return "flat out";
  return times >= 1 ? `${figure(times)}×` : `1/${figure(Number((1 / times).toPrecision(3)))}×`;
}

export function hex(color: Color): string {
  return `#${color.toString(16).padStart(6, "0").toUpperCase()}`;
}
