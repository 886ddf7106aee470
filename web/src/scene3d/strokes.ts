import { BufferAttribute, BufferGeometry, DoubleSide, Group, type IUniform, Mesh, type Vector3 } from "three";
import type { Color } from "../protocol";
import { toRgb } from "./backdrop";
import { shaderMaterial } from "./shader";
import source from "./strokes.glsl";

/** A line with round ends, whose radii are in CSS pixels. One that goes nowhere is a dot. */
export interface Stroke {
  from: Vector3;
  to: Vector3;
  radii: [number, number];
  color: Color;
  opacity?: number;
}

const CORNERS_PER_QUAD = 4;
const QUAD_TRIANGLES = [0, 2, 1, 1, 2, 3];
/** Strokes are drawn after everything else. */
const RENDER_ORDER = 10;

/** Lines drawn over everything, with a dark outline that sets them off from any colour. */
export class Strokes extends Group {
  private readonly meshes: Mesh[];

  constructor(viewport: IUniform<Vector3>) {
    super();
    const style = {
      uniforms: { viewport },
      transparent: true,
      depthTest: false,
      side: DoubleSide,
      forceSinglePass: true,
    };
    this.meshes = [{ OUTLINE: 1 }, {}].map((defines, order) => {
      const mesh = new Mesh(new BufferGeometry(), shaderMaterial(source, { ...style, defines }));
      mesh.frustumCulled = false;
      mesh.renderOrder = RENDER_ORDER + order;
      return mesh;
    });
    this.add(...this.meshes);
  }

  /** Replaces the strokes, in a scene that has the given origin. */
  set(strokes: Stroke[], origin: Vector3): void {
    this.visible = strokes.length > 0;
    if (!this.visible) return;
    const geometry = new BufferGeometry();
    const addAttribute = (name: string, size: number, read: (stroke: Stroke) => number[]): void => {
      const values = new Float32Array(strokes.length * CORNERS_PER_QUAD * size);
      strokes.forEach((stroke, i) => {
        const value = read(stroke);
        for (let corner = 0; corner < CORNERS_PER_QUAD; corner++)
          values.set(value, (CORNERS_PER_QUAD * i + corner) * size);
      });
      geometry.setAttribute(name, new BufferAttribute(values, size));
    };
    addAttribute("position", 3, ({ from }) => from.clone().sub(origin).toArray());
    addAttribute("other", 3, ({ to }) => to.clone().sub(origin).toArray());
    addAttribute("color", 4, ({ color, opacity }) => [...toRgb(color), opacity ?? 1]);
    addAttribute("radii", 2, ({ radii }) => radii);
    geometry.setIndex(strokes.flatMap((_, i) => QUAD_TRIANGLES.map((corner) => CORNERS_PER_QUAD * i + corner)));
    this.meshes[0].geometry.dispose();
    for (const mesh of this.meshes) mesh.geometry = geometry;
  }
}
