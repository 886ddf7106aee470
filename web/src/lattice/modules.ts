import {
  Box3,
  Group,
  InstancedBufferAttribute,
  type Material,
  MathUtils,
  Quaternion,
  type Ray,
  Sphere,
  Vector3,
} from "three";
import type { Frame } from "../frame";
import type { Cell, Pose, Seconds } from "../protocol";
import type { FamilyAssets } from "./assets";
import { facetBatch, instanceBatch, shapeBatch } from "./batch";
import { packNumber } from "./glyphs";
import { entryDistance } from "./hull";
import { BatchLayer } from "./layer";
import { ModuleTable } from "./table";

/** A module under the pointer. */
export interface Hit {
  body: number;
  cell: Cell;
  /** The neighbouring cell that is nearest to where it was hit. */
  facing: Cell;
}

/**
 * Draws the modules in two batches. The standing ones are seldom built again, and the moving ones for
 * every picture.
 */
export class Modules extends Group {
  readonly table = new ModuleTable();
  /** A box round the centres of the modules, and of where they are going. */
  readonly bounds = new Box3();
  /** The batches must be built again before the next picture. */
  isStale = false;
  /** Colours or numbers have changed since the last picture. */
  private isRestyled = false;
  private hadNumbers = false;
  private readonly standing = new BatchLayer();
  private readonly moving = new BatchLayer();
  private standingSlots: number[] = [];
  private time: Seconds = 0;
  private readonly materials: Record<"shapes" | "facets", Material>;

  constructor(
    private readonly assets: FamilyAssets,
    private readonly paths: Pose[][],
  ) {
    super();
    this.add(this.standing, this.moving);
    this.materials = { shapes: assets.material([]), facets: assets.material(["FACETS"]) };
  }

  apply(frame: Frame): void {
    const { table, bounds } = this;
    this.isRestyled ||= frame.shown.bodies.length + frame.painted.bodies.length > 0;
    const hasMoved = table.apply(frame);
    if (!hasMoved) return;
    this.isStale = true;
    const center = new Vector3();
    bounds.makeEmpty();
    for (const slot of table.bodies.keys())
      bounds.expandByPoint(this.assets.geometry.center(table.cells, slot, center));
    for (const { to } of table.trips.values()) bounds.expandByPoint(this.assets.geometry.center(to));
  }

  /** Brings the picture to a time, and reports whether any shadow has changed. */
  update(time: Seconds, origin: Vector3): boolean {
    const { table, isStale } = this;
    const hasMoved = isStale || (table.trips.size > 0 && time !== this.time);
    this.time = time;
    if (isStale) this.placeStanding(origin);
    if (isStale || this.isRestyled) this.applyStyles(this.standing, this.standingSlots);
    if (hasMoved || this.isRestyled) this.placeMoving(origin);
    this.isStale = false;
    this.isRestyled = false;
    this.hadNumbers = table.numbers.size > 0;
    return hasMoved;
  }

  /** Returns where the module in a slot is drawn. If it is on its way, rotation is set too. */
  centerOf(slot: number, center = new Vector3(), rotation = new Quaternion()): Vector3 {
    const { geometry } = this.assets;
    geometry.center(this.table.cells, slot, center);
    const trip = this.table.trips.get(this.table.bodies[slot]);
    if (!trip) return center;
    const fraction = MathUtils.clamp((this.time - trip.start) / (trip.end - trip.start) || 0, 0, 1);
    const path: Pose[] | undefined = this.paths[trip.path];
    if (!path) return center.lerp(geometry.center(trip.to), fraction);

    const along = fraction * (path.length - 1);
    const segment = Math.min(Math.floor(along), path.length - 2);
    const from = path[segment];
    const to = path[segment + 1];
    rotation.fromArray(from.turn).slerp(new Quaternion(...to.turn), along - segment);
    return center.add(geometry.scaled(from.offset).lerp(geometry.scaled(to.offset), along - segment));
  }

  /** Returns the first module that a ray hits, if any. */
  pick(ray: Ray): Hit | null {
    const { hull, geometry } = this.assets;
    const { slot, distance } = this.firstOnRay(ray);
    if (slot < 0) return null;
    const hitPoint = ray.at(distance, new Vector3()).sub(this.centerOf(slot));
    const alignments = geometry.directions.map((_, direction) => hull[direction].plane.dot(hitPoint));
    const direction = alignments.indexOf(Math.max(...alignments));
    const cell = this.table.cellAt(slot);
    return { body: this.table.bodies[slot], cell, facing: geometry.neighbor(cell, direction) };
  }

  /** Tries every module, so the loop makes no objects. The slot is -1 if the ray hits none. */
  private firstOnRay(ray: Ray): { slot: number; distance: number } {
    const { hull, look, geometry } = this.assets;
    const isDrawnAsBall = look.isRound && this.assets.shapeFor(this.table.bodies.length) !== undefined;
    const ball = new Sphere(new Vector3(), 0.5);
    const maxMissSquared = geometry.size.lengthSq() / 2;
    const point = new Vector3();
    const rotation = new Quaternion();
    const localRay = ray.clone();

    const first = { slot: -1, distance: Infinity };
    for (const slot of this.table.bodies.keys()) {
      const center = this.centerOf(slot, point, rotation);
      if (ray.distanceSqToPoint(center) > maxMissSquared) continue;
      localRay.origin.subVectors(ray.origin, center);
      const distance = isDrawnAsBall
        ? (localRay.intersectSphere(ball, point)?.distanceTo(localRay.origin) ?? Infinity)
        : entryDistance(localRay, hull);
      if (distance < first.distance) {
        first.slot = slot;
        first.distance = distance;
      }
    }
    return first;
  }

  private placeStanding(origin: Vector3): void {
    const { table, assets } = this;
    const slots = [...table.bodies.keys()].filter((slot) => !table.trips.has(table.bodies[slot]));
    const cells = new Int32Array(3 * slots.length);
    for (const [i, slot] of slots.entries()) cells.set(table.cellAt(slot), 3 * i);
    const shape = assets.shapeFor(table.bodies.length);
    if (shape) this.standing.show(shapeBatch(cells, shape, assets, origin), this.materials.shapes);
    else this.standing.show(facetBatch(cells, assets, origin), this.materials.facets);
    this.standingSlots = slots;
  }

  private placeMoving(origin: Vector3): void {
    const { table, assets } = this;
    const slots = [...table.trips.keys()].flatMap((body) => table.slotOf(body) ?? []);
    const places = new Float32Array(3 * slots.length);
    const rotations = new Float32Array(4 * slots.length);
    const center = new Vector3();
    const rotation = new Quaternion();
    for (const [i, slot] of slots.entries()) {
      this.centerOf(slot, center, rotation.identity());
      center.sub(origin).toArray(places, 3 * i);
      rotation.toArray(rotations, 4 * i);
    }

    const batch = instanceBatch(
      assets.shapeFor(table.bodies.length) ?? assets.shapes[assets.shapes.length - 1],
      places,
    );
    batch.geometry.setAttribute("rotation", new InstancedBufferAttribute(rotations, 4));
    this.moving.show(batch, this.materials.shapes);
    this.applyStyles(this.moving, slots);
  }

  private applyStyles(layer: BatchLayer, slots: number[]): void {
    const { styles, numbers, bodies } = this.table;
    layer.fill("style", (i) => styles[slots[i]]);
    if (numbers.size === 0 && !this.hadNumbers) return;
    layer.fill("glyphs", (i) => {
      const number = numbers.get(bodies[slots[i]]);
      return number === undefined ? 0 : packNumber(number);
    });
  }
}
