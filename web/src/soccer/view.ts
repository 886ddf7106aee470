import type { DragHandler } from "../app/gestures";
import type { Session } from "../app/session";
import type { ViewContext, WorldView } from "../app/view";
import type { Viewport } from "../app/viewport";
import type { Body } from "../frame";
import type { Settings } from "../protocol";
import { Renderer3D } from "../scene3d/renderer";
import type { Action, Actions } from "../ui/actions";
import { h } from "../ui/dom";
import { hex } from "../ui/format";
import type { MenuItem } from "../ui/menu";
import { Cameras } from "./cameras";
import { Controls } from "./controls";
import { gauges, scoreboard } from "./gauges";
import { markGoalsAndFouls } from "./marks";
import { BALL, Pitch } from "./pitch";
import { boardOf, refereeBar, refereePanel } from "./referee";

const LIGHT = { azimuth: -40, elevation: 58 };
/** A robot's number floats this high, in robots' widths. */
const LABEL_HEIGHT = 1.1;

/** A soccer match in three dimensions, with grSim's cameras and controls. */
export class SoccerView implements WorldView {
  readonly inspector = { noun: "robot or the ball", stateTitle: "Command" };
  readonly tools: Action[];
  readonly panels: HTMLElement[];
  readonly overlay: HTMLElement;
  private readonly session: Session;
  private readonly viewport: Viewport;
  private readonly actions: Actions;
  private readonly renderer: Renderer3D;
  private readonly pitch: Pitch;
  private readonly cameras: Cameras;
  private readonly controls: Controls;
  private readonly labels = h("div", { className: "labels" });
  private readonly wantsShadows: boolean;
  private settings = new Map<string, string>();

  constructor({ session, viewport, actions, timeline, memory }: ViewContext) {
    this.session = session;
    this.viewport = viewport;
    this.actions = actions;
    this.renderer = viewport.attach(new Renderer3D(viewport.canvas));
    this.wantsShadows = this.renderer.light.castsShadows;
    this.renderer.light.azimuth = LIGHT.azimuth;
    this.renderer.light.elevation = LIGHT.elevation;
    this.pitch = new Pitch(this.renderer);
    this.renderer.setContent(this.pitch);
    this.cameras = new Cameras(this.renderer, this.pitch);
    this.controls = new Controls(session, this.pitch, (name) => Number(this.settings.get(name)));

    const pace = gauges(session, this.renderer.timer, (name) => this.settings.get(name) ?? "");
    this.overlay = h("div", {}, this.labels, scoreboard(session), refereeBar(session), pace, this.cursorReadout());
    this.tools = this.createTools();
    this.panels = [
      refereePanel(session, actions, (team) => this.controls.askForPlacement(team)),
      this.controls.panel(actions),
    ];
    markGoalsAndFouls(session, timeline);
    this.followSession();
    memory.keep(
      "camera number",
      () => this.cameras.index,
      (index) => {
        this.cameras.index = index;
      },
    );
  }

  select(event: MouseEvent): void {
    const ray = this.renderer.rayAt(event);
    const point = this.pitch.groundPoint(ray);
    const hasMovedBall = point !== null && this.controls.clickGround(point.x, point.y);
    if (!hasMovedBall) this.selectBody(this.pitch.pick(ray));
  }

  grab(event: MouseEvent): DragHandler | null {
    const { pitch, renderer } = this;
    const grabbed = pitch.pick(renderer.rayAt(event));
    if (!grabbed || this.session.readOnlyReason) return null;
    return (to) => {
      if (pitch.selected !== grabbed.body) this.selectBody(grabbed);
      const point = pitch.groundPoint(renderer.rayAt(to));
      if (point) this.controls.place(grabbed.body, point.x, point.y);
    };
  }

  menuAt(event: MouseEvent): (() => MenuItem[]) | null {
    const { pitch, controls, session } = this;
    const item = (name: string, run: () => void): MenuItem => ({ name, run, disabledReason: session.readOnlyReason });
    const ray = this.renderer.rayAt(event);

    const picked = pitch.pick(ray);
    if (picked && picked.body !== BALL) {
      this.selectBody(picked);
      const robot = controls.nameOf(picked.body);
      return () => [
        item("Reset", () => session.command(`reset ${robot}`)),
        item("Switch off", () => session.command(`off ${robot}`)),
      ];
    }

    const point = pitch.groundPoint(ray);
    if (!point) return null;
    const bodies = [...new Set([BALL, pitch.selected ?? BALL])];
    const putHere = (body: number): MenuItem =>
      item(`Put ${controls.nameOf(body)} here`, () => controls.place(body, point.x, point.y));
    return () => bodies.map(putHere);
  }

  center(): void {
    const selected = this.pitch.find(this.pitch.selected);
    if (selected) this.renderer.camera.glideTo(this.pitch.centerOf(selected));
    else this.cameras.reset();
    this.renderer.invalidate();
  }

  private createTools(): Action[] {
    const { session, cameras, labels } = this;
    const { timer } = this.renderer;
    return [
      { name: "Next camera", icon: "eye", keys: ["c"], run: () => session.notify(`The view from ${cameras.next()}.`) },
      {
        name: "Follow the selection, or the ball",
        icon: "lock",
        keys: ["x"],
        isRemembered: true,
        isOn: () => cameras.isFollowing,
        run: () => cameras.toggleFollowing(),
      },
      {
        name: "Numbers",
        icon: "hash",
        keys: ["n"],
        isRemembered: true,
        isOn: () => !labels.hidden,
        run: () => labels.toggleAttribute("hidden"),
      },
      ...this.controls.clickTools(),
      {
        name: "Time the GPU",
        icon: "gauge",
        isOn: () => timer.timesGpu,
        run: () => {
          if (!timer.toggleGpuTiming()) session.notifyError("This browser cannot time its GPU.");
        },
      },
    ];
  }

  private cursorReadout(): HTMLElement {
    const readout = h("output", { className: "cursor", ariaLabel: "Cursor", ariaLive: "off" });
    this.viewport.canvas.addEventListener("pointermove", (event) => {
      const point = this.pitch.groundPoint(this.renderer.rayAt(event));
      readout.textContent = point ? `${point.x.toFixed(2)}, ${point.y.toFixed(2)} m` : "";
    });
    return readout;
  }

  private selectBody(picked: Body | undefined): void {
    this.session.send({ type: "select", body: picked?.body });
    this.showSelection(picked?.body ?? null);
  }

  private showSelection(body: number | null): void {
    this.pitch.selected = body;
    this.actions.refresh();
    this.renderer.invalidate();
  }

  private followSession(): void {
    const { session, pitch, cameras } = this;
    session.on("decor", (decor) => {
      const oldBounds = pitch.bounds.clone();
      pitch.setDecor(decor);
      pitch.board = boardOf(session);
      if (!pitch.bounds.equals(oldBounds)) cameras.reset();
    });
    session.on("frame", ({ freeBodies }) => {
      pitch.bodies = freeBodies.toBodies();
      cameras.track();
    });
    session.on("selection", ({ robot }) => this.showSelection(robot?.body ?? null));
    session.on("settings", (report) => this.applySettings(report));
    this.renderer.onDraw(() => this.placeLabels());
  }

  private applySettings({ settings }: Settings): void {
    const { viewport } = this;
    this.settings = new Map(settings.map(({ name, value }) => [name, value]));
    viewport.maxFramesPerSecond = Number(this.settings.get("view.fps"));

    const isLowSpec = this.settings.get("view.low_spec") === "true";
    if (isLowSpec === viewport.isLowResolution) return;
    viewport.isLowResolution = isLowSpec;
    this.renderer.light.castsShadows = this.wantsShadows && !isLowSpec;
    this.pitch.setLowDetail(isLowSpec);
    viewport.fit();
  }

  /** Puts each robot's number over it. The labels are elements of the page, which are reused. */
  private placeLabels(): void {
    const { pitch, labels } = this;
    const project = this.renderer.projector();
    const robots = pitch.bodies.filter(({ body }) => body !== BALL);
    while (labels.children.length < robots.length) labels.append(h("span"));

    for (const [index, label] of [...labels.querySelectorAll("span")].entries()) {
      const robot = robots.at(index);
      const point = robot && project(pitch.centerOf(robot).setZ(LABEL_HEIGHT));
      label.hidden = !point;
      if (!robot || !point) continue;
      label.textContent = String(robot.number);
      label.dataset.name = this.controls.nameOf(robot.body);
      label.style.setProperty("--team", hex(robot.color));
      label.style.translate = `${100 * point.x}cqw ${100 * point.y}cqh`;
    }
  }
}
