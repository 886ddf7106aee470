import type { Session } from "../app/session";
import { offline } from "../app/tools";
import type { Action, Actions } from "./actions";
import { h } from "./dom";
import * as format from "./format";
import { timeline } from "./timeline";

/** From a microsecond each second up, by 1, 2 and 5; then flat out. */
const SPEEDS = Array.from({ length: 28 }, (_, i) => Number(`${[1, 2, 5][i % 3]}e${Math.floor(i / 3) - 6}`));

function faster(speed: number): number {
  return speed === 0 ? 0 : (SPEEDS.find((other) => other > speed) ?? 0);
}

function slower(speed: number): number {
  return SPEEDS.findLast((other) => speed === 0 || other < speed) ?? speed;
}

/** The bar that starts, stops, paces and rewinds. */
export function transport(session: Session, actions: Actions): HTMLElement {
  const buttons = (...list: Action[]): HTMLElement[] =>
    actions.buttons(list.map((action) => ({ obstacle: () => offline(session), ...action })));
  const isPlaying = (): boolean => session.status?.is_playing ?? false;
  const pace = (change: (speed: number) => number): void => {
    if (!session.status) return;
    session.status.speed = change(session.status.speed); // so that quick presses add up
    session.send({ type: "speed", speed: session.status.speed });
  };
  const start = (speed: number): void => {
    pace(() => speed);
    session.send({ type: "play" });
  };

  const steps = buttons(
    { name: "Step back", icon: "back", keys: [","], run: () => session.send({ type: "step", back: true }) },
    {
      name: "Play or pause",
      icon: () => (isPlaying() ? "pause" : "play"),
      keys: [" "],
      run: () => session.send({ type: isPlaying() ? "pause" : "play" }),
    },
    { name: "Step to the next event", icon: "forward", keys: ["."], run: () => session.send({ type: "step" }) },
  );
  steps[1].classList.add("primary");
  const [latest, down, up, ...starts] = buttons(
    {
      name: "Go to the latest",
      icon: "end",
      keys: ["End"],
      isOn: () => session.status?.is_live ?? false,
      run: () => session.send({ type: "live" }),
    },
    { name: "Slower", icon: "minus", keys: ["PageDown"], run: () => pace(slower) },
    { name: "Faster", icon: "plus", keys: ["PageUp"], run: () => pace(faster) },
    { name: "Run in real time", icon: "clock", keys: ["r"], run: () => start(1) },
    { name: "Run flat out", icon: "fast", keys: ["R"], run: () => start(0) },
  );

  const clock = h("output", { className: "clock", ariaLabel: "Time", ariaLive: "off" });
  const speed = h("output", { className: "speed", ariaLabel: "Speed" });
  session.on("frame", ({ time }) => {
    clock.textContent = format.time(time - session.epoch);
  });
  session.on("status", (status) => {
    speed.textContent = format.speed(status.speed);
  });
  return h("footer", {}, ...steps, clock, timeline(session), latest, h("hr"), down, speed, up, ...starts);
}
