import type { Screen } from "../app/screen";
import type { Session } from "../app/session";
import type { Show } from "../app/show";
import type { Settings, Sprite, View } from "../protocol";
import type { Theatre } from "../stage/theatre";
import type { Action, Actions } from "../ui/actions";
import { h } from "../ui/dom";
import { hex } from "../ui/format";
import type { MenuItem } from "../ui/menu";
import { settingsPanel } from "../ui/settings";
import { Cameras } from "./cameras";
import { Controls } from "./controls";
import { gauges } from "./gauges";
import { BALL, Pitch } from "./pitch";

export class SoccerShow implements Show {
  readonly noun = "robot or the ball";
  readonly stateTitle = "Command";
  readonly actions: Action[];
  readonly overlay: HTMLElement;
  private readonly pitch: Pitch;
  private readonly cameras: Cameras;
  private readonly controls: Controls;
  private readonly labels = h("div", { className: "labels" });
  private settings = new Map<string, string>();
  private readonly hasShadows: number;

  constructor(
    private readonly session: Session,
    private readonly screen: Screen,
    private readonly theatre: Theatre,
    private readonly buttons: Actions,
  ) {
    const { stopwatch } = theatre;
    this.hasShadows = theatre.lamp.uniforms.shadowStrength.value;
    this.pitch = new Pitch(theatre);
    this.cameras = new Cameras(theatre, this.pitch);
    this.controls = new Controls(session, this.pitch, (name) => Number(this.settings.get(name)));
    const cursor = h("output", { className: "cursor", ariaLabel: "Cursor", ariaLive: "off" });
    screen.canvas.addEventListener("pointermove", (event) => {
      const spot = this.pitch.spotUnder(theatre.rayAt(event));
      cursor.textContent = spot ? `${spot.x.toFixed(2)}, ${spot.y.toFixed(2)} m` : "";
    });
    this.overlay = h(
      "div",
      {},
      this.labels,
      gauges(session, stopwatch, (name) => this.settings.get(name) ?? ""),
      cursor,
    );
    this.actions = [
      {
        name: "Next camera",
        icon: "eye",
        keys: ["c"],
        run: () => session.notify(`The view from ${this.cameras.next()}.`),
      },
      {
        name: "Follow the selection, or the ball",
        icon: "lock",
        keys: ["x"],
        isOn: () => this.cameras.isLocked,
        run: () => Object.assign(this.cameras, { isLocked: !this.cameras.isLocked }).follow(),
      },
      {
        name: "Numbers",
        icon: "hash",
        keys: ["n"],
        isOn: () => !this.labels.hidden,
        run: () => this.labels.toggleAttribute("hidden"),
      },
      ...this.controls.clickTools(),
      {
        name: "Time the GPU",
        icon: "gauge",
        isOn: () => stopwatch.timesGpu,
        run: () => stopwatch.toggleGpu() || session.notify("This browser cannot time its GPU.", true),
      },
    ];
    this.follow();
  }

  panels(): HTMLElement[] {
    return [this.controls.panel(this.buttons), settingsPanel(this.session)];
  }

  select(event: MouseEvent): void {
    const ray = this.theatre.rayAt(event);
    const spot = this.pitch.spotUnder(ray);
    if (!spot || !this.controls.clickAt(spot.x, spot.y)) this.choose(this.pitch.pick(ray));
  }

  grab(event: MouseEvent): ((to: MouseEvent) => void) | null {
    const { pitch, controls } = this;
    const sprite = pitch.pick(this.theatre.rayAt(event));
    if (!sprite || controls.obstacle) return null;
    return (to) => {
      const spot = pitch.spotUnder(this.theatre.rayAt(to));
      if (pitch.selected !== sprite.body) this.choose(sprite);
      if (spot) this.put(sprite.body, spot.x, spot.y);
    };
  }

  menuAt(event: MouseEvent): (() => MenuItem[]) | null {
    const { pitch, controls } = this;
    const ray = this.theatre.rayAt(event);
    const [sprite, spot] = [pitch.pick(ray), pitch.spotUnder(ray)];
    const item = (name: string, run: () => void): MenuItem => ({ name, run, obstacle: controls.obstacle });
    if (sprite && sprite.body !== BALL) {
      this.choose(sprite);
      const order = (name: string, verb: string): MenuItem =>
        item(name, () => controls.command(`${verb} ${controls.nameOf(sprite.body)}`));
      return () => [order("Reset", "reset"), order("Switch off", "off")];
    }
    if (!spot) return null;
    const bodies = new Set([BALL, pitch.selected ?? BALL]);
    return () =>
      [...bodies].map((body) => item(`Put ${controls.nameOf(body)} here`, () => this.put(body, spot.x, spot.y)));
  }

  center(): void {
    const selected = this.pitch.find(this.pitch.selected);
    if (selected) this.theatre.orbit.glideTo(this.pitch.centerOf(selected));
    else this.cameras.reset();
    this.theatre.invalidate();
  }

  view(): Pick<View, "camera" | "spotlight"> {
    return { camera: null, spotlight: null };
  }

  private put(body: number, x: number, y: number): void {
    const verb = body === BALL ? "ball" : `place ${this.controls.nameOf(body)}`;
    this.controls.command(`${verb} ${x.toFixed(3)} ${y.toFixed(3)}`);
  }

  private choose(sprite: Sprite | undefined): void {
    this.pitch.selected = sprite?.body ?? null;
    this.session.send({ type: "select", body: sprite?.body });
    this.buttons.refresh();
    this.theatre.invalidate();
  }

  private follow(): void {
    const { session, pitch, cameras } = this;
    const { theatre } = this;
    Object.assign(theatre.lamp, { azimuth: -40, elevation: 58 });
    theatre.present(pitch);
    session.on("decor", (decor) => {
      const before = pitch.bounds.clone();
      pitch.dress(decor);
      if (!pitch.bounds.equals(before)) cameras.reset();
    });
    session.on("frame", ({ spots }) => {
      pitch.sprites = spots.sprites();
      cameras.follow();
    });
    session.on("selection", ({ robot }) => {
      pitch.selected = robot?.body ?? null;
      this.buttons.refresh();
      theatre.invalidate();
    });
    session.on("settings", (report) => this.adopt(report));
    const { onDrawn } = theatre;
    theatre.onDrawn = () => {
      onDrawn();
      this.placeLabels();
    };
  }

  private adopt({ settings }: Settings): void {
    const { screen } = this;
    this.settings = new Map(settings.map(({ name, value }) => [name, value]));
    screen.mostFrames = Number(this.settings.get("view.fps"));
    const isLowSpec = this.settings.get("view.low_spec") === "true";
    if (isLowSpec === screen.isLowSpec) return;
    screen.isLowSpec = isLowSpec;
    this.theatre.lamp.uniforms.shadowStrength.value = isLowSpec ? 0 : this.hasShadows;
    this.pitch.dress(null, isLowSpec);
    screen.fit();
  }

  private placeLabels(): void {
    const { pitch, labels } = this;
    const project = this.theatre.projector();
    const robots = pitch.sprites.filter(({ body }) => body !== BALL);
    while (labels.children.length < robots.length) labels.append(h("span"));
    [...labels.children].forEach((child, i) => {
      const label = child as HTMLElement;
      const at = i < robots.length ? project(pitch.centerOf(robots[i]).setZ(1.1)) : null;
      label.hidden = !at;
      if (!at) return;
      label.textContent = String(robots[i].number);
      label.style.setProperty("--team", hex(robots[i].color));
      label.dataset.name = this.controls.nameOf(robots[i].body);
      label.style.translate = `${100 * at.x}cqw ${100 * at.y}cqh`;
    });
  }
}
