import { type Box3, Group, Matrix3, Mesh, PlaneGeometry, Vector3, Vector4 } from "three";
import type { Sky } from "../app/painter";
import type { Color } from "../protocol";
import floorSource from "./floor.glsl";
import type { Lamp } from "./lamp";
import type { Orbit } from "./orbit";
import { shader } from "./shader";
import skySource from "./sky.glsl";

/** The ground, and the lines on it. */
export interface Ground {
  room: Box3;
  /** Takes x, y to coordinates that are whole numbers on the lines. */
  toLines: Matrix3;
  /** A third set of lines makes triangles. */
  hasDiagonals: boolean;
}

export function channels(color: Color): Vector3 {
  return new Vector3((color >> 16) & 255, (color >> 8) & 255, color & 255).divideScalar(255);
}

/** The background, and a floor that follows the camera and so never ends. */
export class Backdrop extends Group {
  readonly uniforms = {
    top: { value: new Vector3() },
    bottom: { value: new Vector3() },
    ink: { value: new Vector3() },
    middle: { value: new Vector3() },
    reach: { value: 1 },
    room: { value: new Vector4() },
    toCell: { value: new Matrix3() },
    diagonals: { value: 0 },
    gridStrength: { value: 1 },
  };

  constructor(lamp: Lamp) {
    super();
    const shared = { uniforms: { ...this.uniforms, ...lamp.uniforms }, depthWrite: false };
    const square = new PlaneGeometry(2, 2);
    const sky = new Mesh(square, shader(skySource, { ...shared, depthTest: false }));
    const floor = new Mesh(square, shader(floorSource, { ...shared, transparent: true, premultipliedAlpha: true }));
    for (const mesh of [sky, floor]) {
      mesh.frustumCulled = false;
      mesh.renderOrder = -1;
      this.add(mesh);
    }
  }

  paint([top, bottom]: Sky): void {
    const { uniforms } = this;
    uniforms.top.value = channels(top);
    uniforms.bottom.value = channels(bottom);
    const brightness = channels(top)
      .lerp(uniforms.bottom.value, 0.5)
      .dot(new Vector3(0.3, 0.6, 0.1));
    uniforms.ink.value = channels(brightness > 0.5 ? 0x1b2333 : 0xa9c0ee);
  }

  follow(orbit: Orbit, anchor: Vector3, { room, toLines, hasDiagonals }: Ground): void {
    const { uniforms } = this;
    const [low, high] = [room.min.clone().sub(anchor), room.max.clone().sub(anchor)];
    uniforms.middle.value.subVectors(orbit.target, anchor).setZ(low.z - 0.002);
    uniforms.reach.value = orbit.distance * 1.1;
    uniforms.room.value.set(low.x, low.y, high.x, high.y);
    uniforms.diagonals.value = Number(hasDiagonals);
    const { elements } = uniforms.toCell.value.makeTranslation(anchor.x, anchor.y).premultiply(toLines);
    elements[6] %= 10; // the pattern repeats, and the shader has single precision
    elements[7] %= 10;
  }
}
