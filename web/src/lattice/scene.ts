import { Box3, Group, type Material, Vector3 } from "three";
import type { Cell, Frame, Hello, Seconds } from "../protocol";
import type { Ground } from "../stage/backdrop";
import type { Cast, Theatre } from "../stage/theatre";
import { Kit } from "./kit";
import { Marks } from "./marks";
import { Modules } from "./modules";
import { Scenery } from "./scenery";
import { Space } from "./space";

/** Movers go on by themselves for this long after a frame, and then wait for the next. */
const COAST_MS = 250;

/** All that is drawn of a lattice world. */
export class Ensemble implements Cast {
  readonly root = new Group();
  readonly bounds = new Box3();
  readonly space: Space;
  readonly kit: Kit;
  readonly ground: Ground;
  readonly modules: Modules;
  readonly scenery: Scenery;
  readonly marks: Marks;
  readonly shadowMaterial: Material;
  /** Round all that there has been to see, cut away or not. */
  readonly extent: Box3;
  selected: { body: number; cell: Cell } | null = null;
  private clock = { time: 0, rate: 0, arrived: 0 };
  private readonly anchor = new Vector3(NaN);

  constructor({ stage, bounds }: Hello, theatre: Theatre) {
    this.space = new Space(stage);
    this.kit = new Kit(stage.look, this.space, theatre);
    this.ground = this.space.ground;
    this.modules = new Modules(this.kit, stage.paths ?? []);
    this.scenery = new Scenery(this.kit);
    this.marks = new Marks(this.kit, theatre);
    this.shadowMaterial = this.kit.material(["DEPTH"], { colorWrite: false });
    this.extent = new Box3(this.space.scaled(bounds[0]), this.space.scaled(bounds[1]));
    this.root.add(this.modules, this.scenery, this.marks);
  }

  apply(frame: Frame): void {
    const { bounds, space } = this;
    this.modules.apply(frame);
    this.scenery.apply(frame);
    this.clock = { time: frame.time, rate: frame.rate, arrived: performance.now() };
    bounds.copy(this.modules.bounds).union(this.scenery.bounds);
    if (bounds.isEmpty()) bounds.expandByPoint(space.center([0, 0, 0]));
    else this.extent.union(bounds.expandByVector(space.size.clone().multiplyScalar(0.5)));
  }

  prepare(anchor: Vector3, now: number): { isReshaped: boolean; isAnimated: boolean } {
    const { modules, scenery, marks, clock } = this;
    if (!anchor.equals(this.anchor)) {
      this.anchor.copy(anchor);
      this.kit.floorHeight.value = this.ground.room.min.z - anchor.z;
      modules.isStale = true;
      scenery.isStale = true;
    }
    const coasted = Math.min(now - clock.arrived, COAST_MS);
    const time: Seconds = clock.time + (clock.rate * coasted) / 1000;
    const isReshaped = modules.update(time, anchor) || scenery.isStale;
    if (scenery.isStale) scenery.rebuild(anchor);
    marks.update(this.selectedCenter(), time, this.extent, anchor);
    const hasMovers = modules.roster.trips.size + marks.flights.length > 0;
    return { isReshaped, isAnimated: hasMovers && clock.rate > 0 && coasted < COAST_MS };
  }

  /** Where the selected module is, even if it is buried or cut away. */
  selectedCenter(): Vector3 | null {
    if (!this.selected) return null;
    const slot = this.modules.roster.slotOf(this.selected.body);
    return slot === undefined ? this.space.center(this.selected.cell) : this.modules.centerOf(slot);
  }
}
