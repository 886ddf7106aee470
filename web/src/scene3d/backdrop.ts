import { type Box3, Group, Matrix3, Mesh, PlaneGeometry, Vector3, Vector4 } from "three";
import type { Background } from "../app/renderer";
import type { Color } from "../protocol";
import type { OrbitCamera } from "./camera";
import floorSource from "./floor.glsl";
import type { KeyLight } from "./light";
import { shaderMaterial } from "./shader";
import skySource from "./sky.glsl";

/** The floor, and the grid on it. */
export interface Floor {
  /** The part of space that bodies may use. The floor lies at its bottom. */
  room: Box3;
  /** It takes x and y to coordinates that are whole numbers on the grid's lines. */
  toGrid: Matrix3;
  /** A third set of lines makes triangles. */
  hasDiagonals: boolean;
}

const LUMA_WEIGHTS = new Vector3(0.3, 0.6, 0.1);
const GRID_COLORS = { onLight: 0x1b2333, onDark: 0xa9c0ee };
/** The floor lies this far under the room, so that it does not flicker through what stands on it. */
const FLOOR_GAP = 0.002;
/** The grid's pattern repeats after this many lines. */
const GRID_PERIOD = 10;

/** Returns a colour's red, green and blue, each from 0 to 1. */
export function toRgb(color: Color): Vector3 {
  return new Vector3((color >> 16) & 0xff, (color >> 8) & 0xff, color & 0xff).divideScalar(0xff);
}

/** The background, and a floor that follows the camera and so never ends. */
export class Backdrop extends Group {
  private readonly uniforms = {
    top: { value: new Vector3() },
    bottom: { value: new Vector3() },
    gridColor: { value: new Vector3() },
    floorCenter: { value: new Vector3() },
    floorRadius: { value: 1 },
    room: { value: new Vector4() },
    toGrid: { value: new Matrix3() },
    diagonals: { value: 0 },
    gridStrength: { value: 1 },
  };

  constructor(light: KeyLight) {
    super();
    const shared = { uniforms: { ...this.uniforms, ...light.uniforms }, depthWrite: false };
    const materials = [
      shaderMaterial(skySource, { ...shared, depthTest: false }),
      shaderMaterial(floorSource, { ...shared, transparent: true, premultipliedAlpha: true }),
    ];
    const square = new PlaneGeometry(2, 2);
    for (const material of materials) {
      const mesh = new Mesh(square, material);
      mesh.frustumCulled = false;
      mesh.renderOrder = -1;
      this.add(mesh);
    }
  }

  setGridVisible(isVisible: boolean): void {
    this.uniforms.gridStrength.value = Number(isVisible);
  }

  setBackground([top, bottom]: Background): void {
    const { uniforms } = this;
    uniforms.top.value = toRgb(top);
    uniforms.bottom.value = toRgb(bottom);
    const brightness = toRgb(top).lerp(toRgb(bottom), 0.5).dot(LUMA_WEIGHTS);
    uniforms.gridColor.value = toRgb(brightness > 0.5 ? GRID_COLORS.onLight : GRID_COLORS.onDark);
  }

  /** Puts the floor under the camera's target, in a scene that has the given origin. */
  placeFloor(camera: OrbitCamera, origin: Vector3, { room, toGrid, hasDiagonals }: Floor): void {
    const { uniforms } = this;
    const low = room.min.clone().sub(origin);
    const high = room.max.clone().sub(origin);
    uniforms.floorCenter.value.subVectors(camera.target, origin).setZ(low.z - FLOOR_GAP);
    uniforms.floorRadius.value = camera.eyeDistance * 1.1;
    uniforms.room.value.set(low.x, low.y, high.x, high.y);
    uniforms.diagonals.value = Number(hasDiagonals);

    // Elements 6 and 7 are the translation. It is kept small, since the shader has single precision.
    const { elements } = uniforms.toGrid.value.makeTranslation(origin.x, origin.y).premultiply(toGrid);
    elements[6] %= GRID_PERIOD;
    elements[7] %= GRID_PERIOD;
  }
}
