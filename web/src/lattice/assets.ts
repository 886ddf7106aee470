import { type BufferGeometry, type ShaderMaterial, type ShaderMaterialParameters, Vector3 } from "three";
import type { Cell } from "../protocol";
import type { Renderer3D } from "../scene3d/renderer";
import { shaderMaterial } from "../scene3d/shader";
import type { LatticeGeometry } from "./geometry";
import { glyphAtlas } from "./glyphs";
import { cellHull, type Facet } from "./hull";
import { type Look, lookOf } from "./looks";
import markings from "./markings.glsl";
import source from "./module.glsl";

/** These are the limits for one picture. Without a GPU an instance costs as much as 25 triangles. */
const BUDGETS = {
  software: { triangles: 250_000, instances: 2500 },
  hardware: { triangles: 8_000_000, instances: 200_000 },
};

/** The offsets to the twelve cells that share only an edge with a cube. */
const EDGE_NEIGHBORS = [-1, 0, 1]
  .flatMap((z) => [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x): Cell => [x, y, z])))
  .filter((offset) => offset.filter((step) => step !== 0).length === 2);

/** The switches of module.glsl. */
export type ShaderSwitch = "FACETS" | "GLASS" | "OBSTACLE" | "DEPTH";

export interface MaterialOptions extends ShaderMaterialParameters {
  /** A factor for the size of the shape. */
  scale?: number;
  /** A factor for the brightness of glass's edges. */
  glow?: number;
}

/** The shapes and materials of one family. */
export class FamilyAssets {
  readonly look: Look;
  readonly hull: Facet[];
  readonly shapes: BufferGeometry[];
  /** The cells that can dim a module's light, by the parity of its z. */
  readonly occluders: [Cell[], Cell[]];
  readonly floorHeight = { value: 0 };
  private readonly atlas = { value: glyphAtlas() };
  private readonly source: string;

  constructor(
    tag: string,
    readonly geometry: LatticeGeometry,
    private readonly renderer: Renderer3D,
  ) {
    this.look = lookOf(tag);
    this.hull = cellHull(geometry);
    this.shapes = this.look.shapes(geometry.size);
    // A cube's neighbour hides a side outright. It is the cells across its edges that dim one.
    const isCubic = geometry.hides && geometry.directions.length === 6;
    this.occluders = isCubic ? [EDGE_NEIGHBORS, EDGE_NEIGHBORS] : geometry.neighbors;
    this.source = [this.shaderConstants(isCubic), markings, source].join("\n");
  }

  /** Returns the declarations of the constants that module.glsl needs. */
  private shaderConstants(isCubic: boolean): string {
    const { geometry } = this;
    // Sides come in opposite pairs, and a direction that is parallel to none picks one of each pair.
    const oblique = new Vector3(1, 10, 100);
    const planes = this.hull.map(({ plane }) => plane).filter((plane) => plane.dot(oblique) > 0);
    const occluders = this.occluders[0].map((offset) => geometry.center(offset).sub(geometry.center([0, 0, 0])));
    // Numbers are written on a flat lattice's top, and otherwise on every side.
    const [flatAxis] = geometry.flatAxes;
    const fronts = flatAxis === undefined ? new Vector3(1, 1, 1) : new Vector3().setComponent(flatAxis, 1);
    return [
      glslArray("PLANES", planes),
      glslArray("OCCLUDERS", occluders),
      `const vec3 FRONTS = ${glslVector(fronts)};`,
      `const float OCCLUSION = ${isCubic ? 0.5 : 0.2};`,
    ].join("\n");
  }

  /** Returns the finest shape that so many modules can have, if any. */
  shapeFor(count: number): BufferGeometry | undefined {
    const { triangles, instances } = BUDGETS[this.renderer.isSoftware ? "software" : "hardware"];
    if (count > instances) return undefined;
    return this.shapes.find((shape) => ((shape.index?.count ?? 0) / 3) * count <= triangles);
  }

  material(
    shaderSwitches: ShaderSwitch[],
    { scale = 1, glow = 1, ...parameters }: MaterialOptions = {},
  ): ShaderMaterial {
    const switches = [...shaderSwitches, this.look.markings, ...(this.look.isRound ? ["ROUND"] : [])];
    const { atlas, floorHeight } = this;
    const material = shaderMaterial(this.source, {
      defines: Object.fromEntries(switches.map((name) => [name, 1])),
      uniforms: { ...this.renderer.light.uniforms, atlas, floorHeight, scale: { value: scale }, glow: { value: glow } },
      ...parameters,
    });
    // Only movers have a rotation of their own.
    Object.assign(material.defaultAttributeValues, { rotation: [0, 0, 0, 1] });
    return material;
  }
}

function glslArray(name: string, vectors: Vector3[]): string {
  return `const vec3 ${name}[${vectors.length}] = vec3[](${vectors.map(glslVector).join()});`;
}

function glslVector(vector: Vector3): string {
  return `vec3(${[...vector].map((value) => value.toFixed(6)).join()})`;
}
