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
import type { Cell, Frame, Pose, Seconds } from "../protocol";
import { facetsOf, instances, shapesIn } from "./batch";
import { Crowd } from "./crowd";
import { packNumber } from "./glyphs";
import { entry } from "./hull";
import type { Kit } from "./kit";
import { Roster } from "./roster";

/** A module under the pointer. */
export interface Hit {
  body: number;
  cell: Cell;
  color: number;
  number: number | null;
  /** The neighbouring cell that is nearest to where it was hit. */
  facing: Cell;
}

/** The modules: those that stand, which are seldom built again, and those that move, which are at every picture. */
export class Modules extends Group {
  readonly roster = new Roster();
  /** Round the centres of the modules, and of where they are going. */
  readonly bounds = new Box3();
  isStale = false;
  private isRestyled = false;
  private hadNumbers = false;
  private readonly standing = new Crowd();
  private readonly moving = new Crowd();
  private standingSlots: number[] = [];
  private time: Seconds = 0;
  private readonly materials: Record<"shapes" | "facets", Material>;

  constructor(
    private readonly kit: Kit,
    private readonly paths: Pose[][],
  ) {
    super();
    this.add(this.standing, this.moving);
    this.materials = { shapes: kit.material([]), facets: kit.material(["FACETS"]) };
  }

  apply(frame: Frame): void {
    const { roster, bounds } = this;
    this.isRestyled ||= frame.shown.bodies.length + frame.painted.bodies.length > 0;
    if (!roster.apply(frame)) return;
    this.isStale = true;
    const center = new Vector3();
    bounds.makeEmpty();
    for (const slot of roster.bodies.keys()) bounds.expandByPoint(this.kit.space.center(roster.cells, slot, center));
    for (const { to } of roster.trips.values()) bounds.expandByPoint(this.kit.space.center(to));
  }

  /** Brings the picture to a time, and reports whether any shadow has changed. */
  update(time: Seconds, anchor: Vector3): boolean {
    const { roster, isStale } = this;
    const hasMoved = isStale || (roster.trips.size > 0 && time !== this.time);
    this.time = time;
    if (isStale) this.placeStanding(anchor);
    if (isStale || this.isRestyled) this.style(this.standing, this.standingSlots);
    if (hasMoved || this.isRestyled) this.placeMoving(anchor);
    this.isStale = false;
    this.isRestyled = false;
    this.hadNumbers = roster.numbers.size > 0;
    return hasMoved;
  }

  /** Where the module in a slot is drawn. If it is on its way, turn is set too. */
  centerOf(slot: number, center = new Vector3(), turn = new Quaternion()): Vector3 {
    const { space } = this.kit;
    space.center(this.roster.cells, slot, center);
    const trip = this.roster.trips.get(this.roster.bodies[slot]);
    if (!trip) return center;
    const share = MathUtils.clamp((this.time - trip.start) / (trip.end - trip.start) || 0, 0, 1);
    const path: Pose[] | undefined = this.paths[trip.path];
    if (!path) return center.lerp(space.center(trip.to), share);
    const along = share * (path.length - 1);
    const leg = Math.min(Math.floor(along), path.length - 2);
    const [from, to] = [path[leg], path[leg + 1]];
    turn.fromArray(from.turn).slerp(new Quaternion(...to.turn), along - leg);
    return center.add(space.scaled(from.offset).lerp(space.scaled(to.offset), along - leg));
  }

  pick(ray: Ray): Hit | null {
    const { hull, look, space } = this.kit;
    const [center, local, ball] = [new Vector3(), ray.clone(), new Sphere(new Vector3(), 0.5)];
    const isBall = look.isRound && this.kit.shapeFor(this.roster.bodies.length);
    const [reach, unused] = [space.size.lengthSq() / 2, new Quaternion()];
    let nearest = { slot: -1, distance: Infinity };
    for (const slot of this.roster.bodies.keys()) {
      if (ray.distanceSqToPoint(this.centerOf(slot, center, unused)) > reach) continue;
      local.origin.subVectors(ray.origin, center);
      const distance = isBall ? local.intersectSphere(ball, center)?.distanceTo(local.origin) : entry(local, hull);
      if (distance !== undefined && distance < nearest.distance) nearest = { slot, distance };
    }
    const { slot, distance } = nearest;
    if (slot < 0) return null;
    const spot = ray.at(distance, center).sub(this.centerOf(slot));
    const leanings = space.directions.map((_, direction) => hull[direction].plane.dot(spot));
    const [body, cell] = [this.roster.bodies[slot], this.roster.cellAt(slot)];
    return {
      body,
      cell,
      color: this.roster.styles[slot] & 0xffffff,
      number: this.roster.numbers.get(body) ?? null,
      facing: space.neighbor(cell, leanings.indexOf(Math.max(...leanings))),
    };
  }

  private placeStanding(anchor: Vector3): void {
    const { roster, kit } = this;
    const slots = [...roster.bodies.keys()].filter((slot) => !roster.trips.has(roster.bodies[slot]));
    const cells = new Int32Array(3 * slots.length).map((_, i) => roster.cells[3 * slots[Math.floor(i / 3)] + (i % 3)]);
    const shape = kit.shapeFor(roster.bodies.length);
    if (shape) this.standing.show(shapesIn(cells, shape, kit, anchor), this.materials.shapes);
    else this.standing.show(facetsOf(cells, kit, anchor), this.materials.facets);
    this.standingSlots = slots;
  }

  private placeMoving(anchor: Vector3): void {
    const { roster, kit } = this;
    const slots = [...roster.trips.keys()].flatMap((body) => roster.slotOf(body) ?? []);
    const [places, turns] = [new Float32Array(3 * slots.length), new Float32Array(4 * slots.length)];
    const [center, turn] = [new Vector3(), new Quaternion()];
    slots.forEach((slot, i) => {
      this.centerOf(slot, center, turn.identity())
        .sub(anchor)
        .toArray(places, 3 * i);
      turn.toArray(turns, 4 * i);
    });
    const batch = instances(kit.shapeFor(roster.bodies.length) ?? kit.shapes[kit.shapes.length - 1], places);
    batch.geometry.setAttribute("turn", new InstancedBufferAttribute(turns, 4));
    this.moving.show(batch, this.materials.shapes);
    this.style(this.moving, slots);
  }

  private style(crowd: Crowd, slots: number[]): void {
    const { styles, numbers, bodies } = this.roster;
    crowd.fill("style", (i) => styles[slots[i]]);
    if (numbers.size === 0 && !this.hadNumbers) return;
    crowd.fill("glyphs", (i) => {
      const number = numbers.get(bodies[slots[i]]);
      return number === undefined ? 0 : packNumber(number);
    });
  }
}
