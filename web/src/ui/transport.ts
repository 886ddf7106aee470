import type { Session } from "../app/session";
import type { Action, Actions } from "./actions";
import { h } from "./dom";
import * as format from "./format";
import type { Timeline } from "./timeline";

const FLAT_OUT = 0;
const REAL_TIME = 1;
/** The speeds go by 1, 2 and 5, from a microsecond each second to a thousand times real time. */
const SPEEDS = [-6, -5, -4, -3, -2, -1, 0, 1, 2]
  .flatMap((exponent) => [1, 2, 5].map((digit) => Number(`${digit}e${exponent}`)))
  .concat(1000);

function faster(speed: number): number {
  if (speed === FLAT_OUT) return FLAT_OUT;
  return SPEEDS.find((other) => other > speed) ?? FLAT_OUT;
}

function slower(speed: number): number {
  return SPEEDS.findLast((other) => speed === FLAT_OUT || other < speed) ?? speed;
}

/** Makes the bottom bar, which starts, stops, paces and rewinds the run. */
export function transportBar(session: Session, actions: Actions, timeline: Timeline): HTMLElement {
  const button = (action: Action): HTMLElement =>
    actions.button({ disabledReason: () => session.offlineReason, ...action });
  const isPlaying = (): boolean => session.isConnected && (session.status?.is_playing ?? false);

  function changeSpeed(change: (speed: number) => number): void {
    if (!session.status) return;
    // The status is changed at once, so that quick presses add up.
    session.status.speed = change(session.status.speed);
    session.send({ type: "speed", speed: session.status.speed });
  }

  function playAt(speed: number): void {
    changeSpeed(() => speed);
    session.send({ type: "play" });
  }

  const clock = h("output", { className: "clock", ariaLabel: "Time", ariaLive: "off" });
  session.on("frame", ({ time }) => {
    clock.textContent = format.time(time - session.epoch);
  });
  const speed = h("output", { className: "speed", ariaLabel: "Speed" });
  session.on("status", (status) => {
    speed.textContent = format.speed(status.speed);
  });

  const bar = h(
    "footer",
    {},
    button({ name: "Step back", icon: "back", keys: [","], run: () => session.send({ type: "step", back: true }) }),
    button({
      name: "Play or pause",
      icon: () => (isPlaying() ? "pause" : "play"),
      keys: [" "],
      run: () => session.send({ type: isPlaying() ? "pause" : "play" }),
    }),
    button({ name: "Step to the next event", icon: "forward", keys: ["."], run: () => session.send({ type: "step" }) }),
    clock,
    timeline.element,
    button({
      name: "Go to the latest",
      icon: "end",
      keys: ["End"],
      isOn: () => session.status?.is_live ?? false,
      run: () => session.send({ type: "live" }),
    }),
    h("hr"),
    button({ name: "Slower", icon: "minus", keys: ["PageDown"], run: () => changeSpeed(slower) }),
    speed,
    button({ name: "Faster", icon: "plus", keys: ["PageUp"], run: () => changeSpeed(faster) }),
    button({ name: "Run in real time", icon: "clock", keys: ["r"], run: () => playAt(REAL_TIME) }),
    button({ name: "Run flat out", icon: "fast", keys: ["R"], run: () => playAt(FLAT_OUT) }),
  );
  bar.querySelector('[aria-label="Play or pause"]')?.classList.add("primary");
  return bar;
}
