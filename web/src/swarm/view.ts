import type { Session } from "../app/session";
import { unchangeable } from "../app/tools";
import { css, signalColor } from "../flat/colors";
import type { FlatMap } from "../flat/map";
import { FlatShow } from "../flat/show";
import type { Actions } from "../ui/actions";
import { h, update } from "../ui/dom";
import * as format from "../ui/format";
import type { MenuItem } from "../ui/menu";
import { Robots, runPanel } from "./panels";
import { Texts } from "./texts";

export class SwarmShow extends FlatShow {
  readonly desk: HTMLElement;
  private readonly robots: Robots;
  private readonly run: HTMLElement;

  constructor(session: Session, map: FlatMap, canvas: HTMLCanvasElement, actions: Actions) {
    super(session, map, canvas);
    this.desk = new Texts(session, actions).element;
    this.robots = new Robots(session, actions);
    this.run = runPanel(session, actions);
    this.overlay.append(stopwatch(session), legend(session));
    this.actions.push({
      name: "Editor",
      icon: "code",
      keys: ["e"],
      isOn: () => !this.desk.hidden,
      run: () => this.desk.toggleAttribute("hidden"),
    });
    const { onDrawn } = map;
    map.onDrawn = () => {
      onDrawn();
      this.robots.showView(map.rig.box);
    };
  }

  override panels(): HTMLElement[] {
    return [this.run, this.robots.element];
  }

  override menuAt(event: MouseEvent): () => MenuItem[] {
    const place = this.map.rig.under(event).map((x) => Number(x.toFixed(2)));
    const run = (): void => this.robots.add("add", place);
    return () => [{ name: "Add a robot here", run, obstacle: unchangeable(this.session) }];
  }
}

/** Minutes, seconds and hundredths since the last reset. */
function stopwatch(session: Session): HTMLElement {
  const [watch, counts] = [
    h("output", { ariaLabel: "Stopwatch", ariaLive: "off" }),
    h("small", { ariaLabel: "Counts" }),
  ];
  let pace = 1;
  session.on("decor", ({ notes }) => {
    pace = Number(notes?.find(({ name }) => name === "pace")?.text);
    const fault = notes?.find(({ name }) => name === "fault")?.text.replace(/^\d+ (\d+)/, "Line $1:");
    if (fault) session.notify(fault, true);
  });
  session.on("frame", ({ time, spots }) => {
    const seconds = Math.max(time - session.epoch, 0);
    const hundredths = Math.floor(seconds * 100 + 1e-5);
    const parts = [Math.floor(hundredths / 6000), Math.floor(hundredths / 100) % 60, hundredths % 100];
    watch.textContent = parts.map((part) => String(part).padStart(2, "0")).join(":");
    const step = format.figure(Math.floor((seconds + 6e-10) / pace));
    counts.textContent = `step ${step} · ${format.figure(spots.length)} robot${spots.length === 1 ? "" : "s"}`;
  });
  return h("div", { className: "stopwatch" }, watch, counts);
}

function legend(session: Session): HTMLElement {
  const element = h("div", { className: "legend", ariaLabel: "Signals" });
  session.on("decor", ({ signals }) => {
    const entry = (label: string, bit: number): HTMLElement | false => {
      const swatch = h("i", { className: "swatch" });
      swatch.style.background = css(signalColor(bit));
      return label !== "" && h("span", {}, swatch, label);
    };
    update(element, ...(signals ?? []).map(entry));
  });
  return element;
}
