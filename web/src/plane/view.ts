import type { Session } from "../app/session";
import type { Show } from "../app/show";
import type { View } from "../protocol";
import type { Action } from "../ui/actions";
import { h } from "../ui/dom";
import type { MenuItem } from "../ui/menu";
import type { FlatMap } from "./map";

/** What all flat worlds share: selecting, framing and trails. */
export class FlatShow implements Show {
  readonly noun: string = "robot";
  readonly stateTitle: string = "Program";
  readonly overlay = h("div");
  readonly actions: Action[];
  private hasTrails = false;

  constructor(
    protected readonly session: Session,
    protected readonly map: FlatMap,
    canvas: HTMLCanvasElement,
  ) {
    const zoom = (factor: number) => (): void => {
      map.rig.zoom(factor);
      map.invalidate();
    };
    this.actions = [
      { name: "Zoom in", icon: "plus", run: zoom(0.7) },
      { name: "Zoom out", icon: "minus", run: zoom(1 / 0.7) },
      { name: "Trails", icon: "trail", keys: ["t"], isOn: () => this.hasTrails, run: () => this.toggleTrails() },
    ];
    const cursor = h("output", { className: "cursor flat", ariaLabel: "Cursor", ariaLive: "off" });
    canvas.addEventListener("pointermove", (event) => {
      const [x, y] = map.rig.under(event);
      cursor.textContent = `${x.toFixed(2)}, ${y.toFixed(2)} m`;
    });
    this.overlay.append(cursor);
    this.follow();
  }

  panels(): HTMLElement[] {
    return [];
  }

  select(event: MouseEvent): void {
    this.session.send({ type: "select", body: this.map.pick(event) ?? undefined });
  }

  menuAt(_event: MouseEvent): (() => MenuItem[]) | null {
    return null;
  }

  center(): void {
    const { map } = this;
    const i = map.spots.indexOf(map.selected);
    if (i >= 0) Object.assign(map.rig, { x: map.spots.x(i), y: map.spots.y(i) });
    else this.frameAll();
    map.invalidate();
  }

  view(): Pick<View, "camera" | "spotlight"> {
    return { camera: null, spotlight: null };
  }

  /** The room is in view at the least. */
  private frameAll(): void {
    const { low, high } = this.session.hello?.stage ?? { low: [0, 0], high: [0, 0] };
    const { left, right, bottom, top } = this.map.bounds() ?? { left: 0, right: 0, bottom: 0, top: 0 };
    const [aside, up] = [0, 1].map((axis) => (high[axis] - low[axis]) / 2);
    const [x, y] = [(left + right) / 2, (bottom + top) / 2];
    this.map.rig.frame({
      left: Math.min(left, x - aside),
      right: Math.max(right, x + aside),
      bottom: Math.min(bottom, y - up),
      top: Math.max(top, y + up),
    });
  }

  private toggleTrails(): void {
    this.hasTrails = !this.hasTrails;
    this.session.send({ type: "trails", show: this.hasTrails });
    this.map.trails = [];
    this.map.invalidate();
  }

  private follow(): void {
    const { session, map } = this;
    let [isFramed, trailsAt] = [false, 0];
    session.on("decor", (decor) => {
      map.decor = decor;
    });
    session.on("frame", ({ spots, time }) => {
      map.spots = spots;
      if (Math.max(time, 0) < trailsAt || session.epoch > trailsAt) map.trails = []; // until those of this time come
      if (!isFramed) this.frameAll();
      isFramed = true;
    });
    session.on("trails", ({ trails, at }) => {
      [map.trails, trailsAt] = [this.hasTrails ? trails : [], Math.max(at, 0)];
      map.invalidate();
    });
    session.on("selection", ({ robot }) => {
      map.selected = robot?.body ?? null;
      map.invalidate();
    });
  }
}
