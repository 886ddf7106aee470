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
import type { Body } from "../frame";
import type { Decor } from "../protocol";
import type { Floor } from "../scene3d/backdrop";
import { SHADOW_CASTER_LAYER } from "../scene3d/light";
import type { ContentUpdate, Renderer3D, SceneContent } from "../scene3d/renderer";
import { shaderMaterial } from "../scene3d/shader";
import { type Stroke, Strokes } from "../scene3d/strokes";
import source from "./prop.glsl";
import type { Board } from "./referee";
import { blocksGeometry, bodyGeometry, groundGeometry } from "./shapes";
import { refereeOutlines } from "./zones";

/** The scene's unit of length is a robot's width. */
export const ROBOT_WIDTH_M = 0.18;
/** The ball's body number. */
export const BALL = 0;
const SELECTION_COLOR = 0x7df9ff;
/** A body can be picked from this far away, as a fraction of its distance from the eye. */
const PICK_TOLERANCE = 0.008;

/** A ball that is higher than this, in metres, gets a line down to the ground. */
const FLYING_HEIGHT = 0.02;
/** The ring round the selection. Its radii are in robots' widths. */
const RING = { sides: 24, ballRadius: 0.5, robotRadius: 0.85 };
const UP = new Vector3(0, 0, 1);

/** All that is drawn of a match. */
export class Pitch implements SceneContent {
  readonly root = new Group();
  readonly bounds = new Box3();
  readonly floor: Floor = {
    room: new Box3(),
    toGrid: new Matrix3().makeScale(ROBOT_WIDTH_M, ROBOT_WIDTH_M),
    hasDiagonals: false,
  };
  readonly shadowMaterial: Material;
  bodies: Body[] = [];
  selected: number | null = null;
  board: Board | null = null;
  private decor: Decor | null = null;
  private isLowDetail = false;
  private readonly inMetres = new Group();
  /** The meshes by name. A body has one for each way that it has looked, and all but one are hidden. */
  private readonly meshes = new Map<string, Mesh>();
  private readonly materials: Record<"prop" | "ground", Material>;
  private readonly strokes: Strokes;
  private drawnBodies: Body[] | null = null;

  constructor({ light, viewportUniform }: Renderer3D) {
    const { uniforms } = light;
    this.shadowMaterial = shaderMaterial(source, { uniforms, defines: { DEPTH: 1 }, colorWrite: false });
    this.materials = {
      prop: shaderMaterial(source, { uniforms }),
      ground: shaderMaterial(source, { uniforms, defines: { GROUND: 1 }, depthFunc: AlwaysDepth }),
    };
    this.strokes = new Strokes(viewportUniform);
    this.inMetres.scale.setScalar(1 / ROBOT_WIDTH_M);
    this.root.add(this.inMetres, this.strokes);
  }

  setDecor(decor: Decor): void {
    // The notes change with every call of the referee, and no mesh depends on them.
    const shapesOf = (source: Decor | null): string => JSON.stringify({ ...source, notes: null });
    const hasNewShapes = shapesOf(decor) !== shapesOf(this.decor);
    this.decor = decor;
    if (hasNewShapes) this.rebuild();
  }

  setLowDetail(isLowDetail: boolean): void {
    this.isLowDetail = isLowDetail;
    this.rebuild();
  }

  private rebuild(): void {
    if (!this.decor) return;
    for (const mesh of this.meshes.values()) mesh.geometry.dispose();
    this.meshes.clear();
    this.inMetres.clear();

    // The paint is drawn after the backdrop and before all else, and casts no shadow.
    const paint = this.add("ground", groundGeometry(this.decor), this.materials.ground);
    paint.renderOrder = -0.5;
    paint.layers.disable(SHADOW_CASTER_LAYER);

    const { geometry } = this.add("blocks", blocksGeometry(this.decor));
    this.bounds.setFromBufferAttribute(geometry.attributes.position as never);
    for (const corner of [this.bounds.min, this.bounds.max]) corner.divideScalar(ROBOT_WIDTH_M);
    this.floor.room.copy(this.bounds).translate(new Vector3(0, 0, -0.1));
    this.drawnBodies = null;
  }

  /** Returns a body's centre, in the scene's units. */
  centerOf({ position, figure }: Body): Vector3 {
    const lift = (this.decor?.figures[figure].height ?? 0) / 2;
    return new Vector3(position[0], position[1], position[2] + lift).divideScalar(ROBOT_WIDTH_M);
  }

  find(body: number | null): Body | undefined {
    return this.bodies.find((item) => item.body === body);
  }

  /** Returns the body whose centre a ray passes nearest to, for its size, if the ray touches any. */
  pick(ray: Ray): Body | undefined {
    const relativeMiss = (item: Body): number => {
      const center = this.centerOf(item);
      const radius = (this.decor?.figures[item.figure].radius ?? 0) / ROBOT_WIDTH_M;
      return ray.distanceToPoint(center) / (radius + PICK_TOLERANCE * center.distanceTo(ray.origin));
    };
    const touched = this.bodies.filter((item) => relativeMiss(item) < 1);
    return touched.sort((a, b) => relativeMiss(a) - relativeMiss(b))[0];
  }

  /** Returns where a ray meets the ground, in metres. */
  groundPoint(ray: Ray): Vector3 | null {
    return ray.intersectPlane(new Plane(UP), new Vector3())?.multiplyScalar(ROBOT_WIDTH_M) ?? null;
  }

  update(origin: Vector3): ContentUpdate {
    const shadowsChanged = this.drawnBodies !== this.bodies;
    this.drawnBodies = this.bodies;
    this.inMetres.position.copy(origin).negate();
    for (const [name, mesh] of this.meshes) mesh.visible = name === "ground" || name === "blocks";
    for (const item of this.bodies) this.showBody(item);
    this.strokes.set([...this.refereeZones(), ...this.ballMarker(), ...this.selectionRing()], origin);
    return { shadowsChanged, isAnimating: false };
  }

  private showBody(item: Body): void {
    if (!this.decor) return;
    const name = [item.body, item.figure, item.color, item.lights].join();
    const shape = this.decor.figures[item.figure];
    const mesh = this.meshes.get(name) ?? this.add(name, bodyGeometry(shape, item, this.isLowDetail));
    mesh.visible = true;
    mesh.position.fromArray(item.position);
    mesh.rotation.z = item.heading;
  }

  private add(name: string, geometry: BufferGeometry, material = this.materials.prop): Mesh {
    const mesh = new Mesh(geometry, material);
    mesh.layers.enable(SHADOW_CASTER_LAYER);
    this.meshes.set(name, mesh);
    this.inMetres.add(mesh);
    return mesh;
  }

  /** Keeps the ball in sight from afar, and behind a robot. A line to the ground shows how high it flies. */
  private ballMarker(): Stroke[] {
    const ball = this.find(BALL);
    if (!ball) return [];
    const center = this.centerOf(ball);
    const dot: Stroke = { from: center, to: center, radii: [3, 3], color: ball.color };
    if (ball.position[2] <= FLYING_HEIGHT) return [dot];
    return [{ from: center.clone().setZ(0), to: center, radii: [0.4, 0.4], color: ball.color, opacity: 0.6 }, dot];
  }

  private refereeZones(): Stroke[] {
    const ball = this.find(BALL);
    if (!ball || !this.board) return [];
    const inScene = (point: Vector3): Vector3 => point.clone().divideScalar(ROBOT_WIDTH_M);
    const outlines = refereeOutlines(this.board, new Vector3().fromArray(ball.position));
    return outlines.map((stroke) => ({ ...stroke, from: inScene(stroke.from), to: inScene(stroke.to) }));
  }

  private selectionRing(): Stroke[] {
    const selected = this.find(this.selected);
    if (!selected) return [];
    const center = this.centerOf(selected).setZ(0);
    const radius = selected.body === BALL ? RING.ballRadius : RING.robotRadius;
    const corner = (i: number): Vector3 =>
      new Vector3(radius, 0, 0).applyAxisAngle(UP, (2 * Math.PI * i) / RING.sides).add(center);
    const side = (i: number): Stroke => ({
      from: corner(i),
      to: corner(i + 1),
      radii: [0.9, 0.9],
      color: SELECTION_COLOR,
    });
    return Array.from({ length: RING.sides }, (_, i) => side(i));
  }
}
