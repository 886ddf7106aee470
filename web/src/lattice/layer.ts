import { Group, type Material, Mesh } from "three";
import { SHADOW_CASTER_LAYER } from "../scene3d/light";
import { type Batch, fill } from "./batch";

/** Holds a batch in the scene, and frees the one that it replaces. */
export class BatchLayer extends Group {
  private batch: Batch | null = null;

  /** Order 0 is for solid things, which cast shadows. Others are drawn over them, in order. */
  constructor(private readonly order = 0) {
    super();
  }

  /** Shows a batch, once with each material in turn. */
  show(batch: Batch | null, ...materials: Material[]): void {
    this.batch?.geometry.dispose();
    this.batch = batch?.owners.length ? batch : null;
    this.clear();
    if (!this.batch) return;
    for (const [pass, material] of materials.entries()) {
      const mesh = new Mesh(this.batch.geometry, material);
      mesh.frustumCulled = false;
      mesh.renderOrder = this.order + pass;
      if (this.order === 0) mesh.layers.enable(SHADOW_CASTER_LAYER);
      this.add(mesh);
    }
  }

  /** Sets each item's style or glyphs. */
  fill(name: "style" | "glyphs", valueFor: (owner: number) => number): void {
    if (this.batch) fill(this.batch, name, valueFor);
  }
}
