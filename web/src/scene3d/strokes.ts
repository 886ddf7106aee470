import { BufferAttribute, BufferGeometry, DoubleSide, Group, type IUniform, Mesh, type Vector3 } from "three";
import type { Color } from "../protocol";
import { channels } from "./backdrop";
import { shader } from "./shader";
import source from "./strokes.glsl";

/** A line with round ends, whose radii are in CSS pixels. One that goes nowhere is a dot. */
export interface Stroke {
  from: Vector3;
  to: Vector3;
  radii: [number, number];
  color: Color;
  opacity?: number;
}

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
      const mesh = new Mesh(new BufferGeometry(), shader(source, { ...style, defines }));
      mesh.frustumCulled = false;
      mesh.renderOrder = 10 + order;
      return mesh;
    });
    this.add(...this.meshes);
  }

  set(strokes: Stroke[], anchor: Vector3): void {
    this.visible = strokes.length > 0;
    if (!this.visible) return;
    const geometry = new BufferGeometry();
    const column = (name: string, size: number, read: (stroke: Stroke) => number[]): void => {
      const values = new Float32Array(strokes.length * 4 * size);
      strokes.forEach((stroke, i) => {
        const value = read(stroke);
        for (let corner = 0; corner < 4; corner++) values.set(value, (4 * i + corner) * size);
      });
      geometry.setAttribute(name, new BufferAttribute(values, size));
    };
    column("position", 3, ({ from }) => from.clone().sub(anchor).toArray());
    column("other", 3, ({ to }) => to.clone().sub(anchor).toArray());
    column("color", 4, ({ color, opacity }) => [...channels(color), opacity ?? 1]);
    column("radii", 2, ({ radii }) => radii);
    geometry.setIndex(strokes.flatMap((_, i) => [0, 2, 1, 1, 2, 3].map((corner) => 4 * i + corner)));
    this.meshes[0].geometry.dispose();
    for (const mesh of this.meshes) mesh.geometry = geometry;
  }
}
