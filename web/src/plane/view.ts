import type { Session } from "../app/session";
import type { InspectorWords, ViewContext, WorldView } from "../app/view";
import type { Seconds, Stage } from "../protocol";
import type { Action } from "../ui/actions";
import { h } from "../ui/dom";
import type { Box } from "./camera";
import { MapRenderer } from "./renderer";

const ZOOM_STEP = 0.7;

/** The view of any world whose robots move freely: a map from above, with selection and trails. */
export class PlaneView implements WorldView {
  readonly inspector?: InspectorWords = { noun: "robot", stateTitle: "Program" };
  readonly overlay = h("div");
  readonly panels: HTMLElement[] = [];
  readonly tools: Action[] = [
    { name: "Zoom in", icon: "plus", run: () => this.zoom(ZOOM_STEP) },
    { name: "Zoom out", icon: "minus", run: () => this.zoom(1 / ZOOM_STEP) },
    {
      name: "Trails",
      icon: "trail",
      keys: ["t"],
      isRemembered: true,
      isOn: () => this.showsTrails,
      run: () => this.toggleTrails(),
    },
  ];
  protected readonly session: Session;
  protected readonly renderer: MapRenderer;
  private readonly stage: Stage;
  private isFramed = false;
  private showsTrails = false;
  private trailsTime: Seconds = 0;

  constructor({ hello, session, viewport }: ViewContext) {
    this.session = session;
    this.stage = hello.stage;
    this.renderer = viewport.attach(new MapRenderer(viewport.canvas));

    const cursor = h("output", { className: "cursor on-map", ariaLabel: "Cursor", ariaLive: "off" });
    viewport.canvas.addEventListener("pointermove", (event) => {
      const [x, y] = this.renderer.camera.pointUnder(event);
      cursor.textContent = `${x.toFixed(2)}, ${y.toFixed(2)} m`;
    });
    this.overlay.append(cursor);
    this.followSession();
  }

  select(event: MouseEvent): void {
    this.session.send({ type: "select", body: this.renderer.pick(event) ?? undefined });
  }

  center(): void {
    const { bodies, selectedBody, camera } = this.renderer;
    const i = bodies.indexOf(selectedBody);
    if (i >= 0) {
      camera.x = bodies.x(i);
      camera.y = bodies.y(i);
    } else {
      this.frameAll();
    }
    this.renderer.invalidate();
  }

  /** Returns the box that is in view at the least, given the stage's room and the box round what is drawn. */
  protected leastView(room: Box, _content: Box): Box {
    return room;
  }

  private frameAll(): void {
    const { low, high } = this.stage;
    const room = { left: low[0], right: high[0], bottom: low[1], top: high[1] };
    const content = this.renderer.contentBounds() ?? room;
    const least = this.leastView(room, content);
    this.renderer.camera.frame({
      left: Math.min(content.left, least.left),
      right: Math.max(content.right, least.right),
      bottom: Math.min(content.bottom, least.bottom),
      top: Math.max(content.top, least.top),
    });
    this.isFramed = true;
  }

  private zoom(factor: number): void {
    this.renderer.camera.zoom(factor);
    this.renderer.invalidate();
  }

  private toggleTrails(): void {
    this.showsTrails = !this.showsTrails;
    this.session.send({ type: "trails", show: this.showsTrails });
    this.renderer.trails = [];
    this.renderer.invalidate();
  }

  private followSession(): void {
    const { session, renderer } = this;
    session.on("frame", ({ freeBodies, time }) => {
      renderer.bodies = freeBodies;
      renderer.decor = session.decor;
      // Trails from a later time, or from before a reset, are hidden until those of this time come.
      if (this.trailsTime > Math.max(time, 0) || this.trailsTime < session.epoch) renderer.trails = [];
      if (!this.isFramed) this.frameAll();
    });
    session.on("trails", ({ trails, at }) => {
      renderer.trails = this.showsTrails ? trails : [];
      this.trailsTime = Math.max(at, 0);
      renderer.invalidate();
    });
    session.on("selection", ({ robot }) => {
      renderer.selectedBody = robot?.body ?? null;
      renderer.invalidate();
    });
  }
}
