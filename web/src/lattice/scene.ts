import { Box3, Group, type Material, Vector3 } from "three";
import type { Frame } from "../frame";
import type { Cell, Hello, Seconds } from "../protocol";
import type { Floor } from "../scene3d/backdrop";
import type { ContentUpdate, Renderer3D, SceneContent } from "../scene3d/renderer";
import { Annotations } from "./annotations";
import { FamilyAssets } from "./assets";
import { LatticeGeometry } from "./geometry";
import { HighlightLayer } from "./highlights";
import { Modules } from "./modules";
import { TileLayers } from "./tiles";

/** Movers go on by themselves for this long after a frame, and then wait for the next. */
const MAX_EXTRAPOLATION_MS = 250;

/** All that is drawn of a lattice world. */
export class LatticeScene implements SceneContent {
  readonly root = new Group();
  readonly bounds = new Box3();
  readonly geometry: LatticeGeometry;
  readonly assets: FamilyAssets;
  readonly floor: Floor;
  readonly modules: Modules;
  readonly tiles: TileLayers;
  readonly highlights: HighlightLayer;
  readonly annotations: Annotations;
  readonly shadowMaterial: Material;
  /** A box round all that there has been to see, whether or not it is cut away. */
  readonly extent: Box3;
  selected: { body: number; cell: Cell } | null = null;
  /** The last frame's time and rate, and when it arrived. */
  private clock = { time: 0, rate: 0, arrivedMs: 0 };
  /** The origin that the objects were built for. At first it equals none. */
  private readonly origin = new Vector3(NaN);

  constructor({ stage, bounds }: Hello, renderer: Renderer3D) {
    this.geometry = new LatticeGeometry(stage);
    this.assets = new FamilyAssets(stage.look, this.geometry, renderer);
    this.floor = this.geometry.floor;
    this.modules = new Modules(this.assets, stage.paths ?? []);
    this.tiles = new TileLayers(this.assets);
    this.highlights = new HighlightLayer(this.assets);
    this.annotations = new Annotations(this.assets, renderer);
    this.shadowMaterial = this.assets.material(["DEPTH"], { colorWrite: false });
    this.extent = new Box3(this.geometry.scaled(bounds[0]), this.geometry.scaled(bounds[1]));
    this.root.add(this.modules, this.tiles, this.highlights, this.annotations);
  }

  apply(frame: Frame): void {
    const { bounds, geometry } = this;
    this.modules.apply(frame);
    this.tiles.apply(frame);
    this.highlights.apply(frame);
    this.clock = { time: frame.time, rate: frame.rate, arrivedMs: performance.now() };
    bounds.copy(this.modules.bounds).union(this.tiles.bounds);
    if (bounds.isEmpty()) {
      bounds.expandByPoint(geometry.center([0, 0, 0]));
      return;
    }
    bounds.expandByVector(geometry.size.clone().multiplyScalar(0.5));
    this.extent.union(bounds);
  }

  update(origin: Vector3, nowMs: number): ContentUpdate {
    const { modules, tiles, highlights, annotations, clock } = this;
    if (!origin.equals(this.origin)) {
      this.origin.copy(origin);
      this.assets.floorHeight.value = this.floor.room.min.z - origin.z;
      modules.isStale = true;
      tiles.isStale = true;
      highlights.isStale = true;
    }

    const extrapolatedMs = Math.min(nowMs - clock.arrivedMs, MAX_EXTRAPOLATION_MS);
    const time: Seconds = clock.time + (clock.rate * extrapolatedMs) / 1000;
    const shadowsChanged = modules.update(time, origin) || tiles.isStale;
    if (tiles.isStale) tiles.rebuild(origin);
    if (highlights.isStale) highlights.rebuild(origin);
    annotations.update(this.selectedCenter(), time, this.extent, origin);

    const hasMovers = modules.table.trips.size + annotations.flights.length > 0;
    return { shadowsChanged, isAnimating: hasMovers && clock.rate > 0 && extrapolatedMs < MAX_EXTRAPOLATION_MS };
  }

  /** Returns where the selected module is, even if it is buried or cut away. */
  selectedCenter(): Vector3 | null {
    if (!this.selected) return null;
    const slot = this.modules.table.slotOf(this.selected.body);
    return slot === undefined ? this.geometry.center(this.selected.cell) : this.modules.centerOf(slot);
  }
}
