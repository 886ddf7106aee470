import {
  AlwaysDepth,
  Box3,
  type BufferGeometry,
  Group,
  type Material,
  Matrix3,
  Mesh,
  Plane,
  type Ray,
  Vector3,
} from "three";
import type { Decor, Sprite } from "../protocol";
import type { Ground } from "../stage/backdrop";
import { CASTERS } from "../stage/lamp";
import { shader } from "../stage/shader";
import { type Stroke, Strokes } from "../stage/strokes";
import type { Cast, Theatre } from "../stage/theatre";
import source from "./prop.glsl";
import { blocksOf, bodyOf, groundOf } from "./shapes";

/** The stage measures in robots' widths. This is one, in metres. */
export const UNIT = 0.18;
export const BALL = 0;
const SELECTED = 0x7df9ff;
/** A body can be picked from this far away, as a share of its distance from the eye. */
const PICK_SLACK = 0.008;

/** All that is drawn of a match. */
export class Pitch implements Cast {
  readonly root = new Group();
  readonly bounds = new Box3();
  readonly ground: Ground = { room: new Box3(), toLines: new Matrix3().makeScale(UNIT, UNIT), hasDiagonals: false };
  readonly shadowMaterial: Material;
  sprites: Sprite[] = [];
  selected: number | null = null;
  private decor: Decor | null = null;
  private isPlain = false;
  private readonly metres = new Group();
  private readonly meshes = new Map<string, Mesh>();
  private readonly materials: Record<"prop" | "ground", Material>;
  private readonly strokes: Strokes;
  private drawn: Sprite[] | null = null;

  constructor({ lamp, viewport }: Theatre) {
    const { uniforms } = lamp;
    this.shadowMaterial = shader(source, { uniforms, defines: { DEPTH: 1 }, colorWrite: false });
    this.materials = {
      prop: shader(source, { uniforms }),
      ground: shader(source, { uniforms, defines: { GROUND: 1 }, depthFunc: AlwaysDepth }),
    };
    this.strokes = new Strokes(viewport);
    this.metres.scale.setScalar(1 / UNIT);
    this.root.add(this.metres, this.strokes);
  }

  dress(decor: Decor | null, isPlain = this.isPlain): void {
    this.decor = decor ?? this.decor;
    this.isPlain = isPlain;
    if (!this.decor) return;
    for (const mesh of this.meshes.values()) mesh.geometry.dispose();
    this.meshes.clear();
    this.metres.clear();
    const paint = this.add("ground", groundOf(this.decor), this.materials.ground);
    paint.renderOrder = -0.5;
    paint.layers.disable(CASTERS);
    const { geometry } = this.add("blocks", blocksOf(this.decor));
    this.bounds.setFromBufferAttribute(geometry.attributes.position as never);
    for (const corner of [this.bounds.min, this.bounds.max]) corner.divideScalar(UNIT);
    this.ground.room.copy(this.bounds).translate(new Vector3(0, 0, -0.1));
    this.drawn = null;
  }

  /** In the stage's units. */
  centerOf({ place, figure }: Sprite): Vector3 {
    const lift = (this.decor?.figures[figure].height ?? 0) / 2;
    return new Vector3(place[0], place[1], place[2] + lift).divideScalar(UNIT);
  }

  find(body: number | null): Sprite | undefined {
    return this.sprites.find((sprite) => sprite.body === body);
  }

  pick(ray: Ray): Sprite | undefined {
    const miss = (sprite: Sprite): number => {
      const center = this.centerOf(sprite);
      const reach =
        (this.decor?.figures[sprite.figure].radius ?? 0) / UNIT + PICK_SLACK * center.distanceTo(ray.origin);
      return ray.distanceToPoint(center) / reach;
    };
    return this.sprites.filter((sprite) => miss(sprite) < 1).sort((a, b) => miss(a) - miss(b))[0];
  }

  /** Where a ray meets the ground, in metres. */
  spotUnder(ray: Ray): Vector3 | null {
    return ray.intersectPlane(new Plane(new Vector3(0, 0, 1)), new Vector3())?.multiplyScalar(UNIT) ?? null;
  }

  prepare(anchor: Vector3): { isReshaped: boolean; isAnimated: boolean } {
    const isReshaped = this.drawn !== this.sprites;
    this.drawn = this.sprites;
    this.metres.position.copy(anchor).negate();
    for (const [name, mesh] of this.meshes) mesh.visible = name === "ground" || name === "blocks";
    for (const sprite of this.decor ? this.sprites : []) {
      const { body, figure, color, lights, place, heading } = sprite;
      const name = [body, figure, color, lights].join();
      const mesh =
        this.meshes.get(name) ?? this.add(name, bodyOf((this.decor as Decor).figures[figure], sprite, this.isPlain));
      mesh.visible = true;
      mesh.position.fromArray(place);
      mesh.rotation.z = heading;
    }
    this.strokes.set([...this.ballMark(), ...this.ring()], anchor);
    return { isReshaped, isAnimated: false };
  }

  private add(name: string, geometry: BufferGeometry, material = this.materials.prop): Mesh {
    const mesh = new Mesh(geometry, material);
    mesh.layers.enable(CASTERS);
    this.meshes.set(name, mesh);
    this.metres.add(mesh);
    return mesh;
  }

  /** Keeps the ball in sight from afar, and behind a robot. A line to the ground shows how high it flies. */
  private ballMark(): Stroke[] {
    const ball = this.find(BALL);
    if (!ball) return [];
    const at = this.centerOf(ball);
    const dot: Stroke = { from: at, to: at, radii: [3, 3], color: ball.color };
    return ball.place[2] > 0.02
      ? [{ from: at.clone().setZ(0), to: at, radii: [0.4, 0.4], color: ball.color, opacity: 0.6 }, dot]
      : [dot];
  }

  private ring(): Stroke[] {
    const sprite = this.find(this.selected);
    if (!sprite) return [];
    const [center, radius, sides] = [this.centerOf(sprite).setZ(0), sprite.body === BALL ? 0.5 : 0.85, 24];
    const at = (i: number): Vector3 =>
      new Vector3(radius, 0, 0).applyAxisAngle(new Vector3(0, 0, 1), (2 * Math.PI * i) / sides).add(center);
    return Array.from({ length: sides }, (_, i) => ({
      from: at(i),
      to: at(i + 1),
      radii: [0.9, 0.9],
      color: SELECTED,
    }));
  }
}
