import { type BufferGeometry, type ShaderMaterial, type ShaderMaterialParameters, Vector3 } from "three";
import type { Cell } from "../protocol";
import { shader } from "../stage/shader";
import type { Theatre } from "../stage/theatre";
import { glyphAtlas } from "./glyphs";
import { type Facet, hullOf } from "./hull";
import { type Look, lookOf } from "./looks";
import markings from "./markings.glsl";
import source from "./module.glsl";
import type { Space } from "./space";

/** What one picture can afford. Without a GPU an instance costs as much as 25 triangles. */
const BUDGETS = {
  software: { triangles: 250_000, instances: 2500 },
  hardware: { triangles: 8_000_000, instances: 200_000 },
};

/** The switches of module.glsl. */
export type Finish = "FACETS" | "GLASS" | "OBSTACLE" | "DEPTH";

export interface MaterialOptions extends ShaderMaterialParameters {
  /** Of the shape. */
  scale?: number;
  /** Of glass's edges. */
  glow?: number;
}

/** The shapes and materials of one family. */
export class Kit {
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
    readonly space: Space,
    private readonly theatre: Theatre,
  ) {
    this.look = lookOf(tag);
    this.hull = hullOf(space);
    this.shapes = this.look.shapes(space.size);
    // A cube's neighbour hides a side outright. It is those across its edges that dim one.
    const isCubic = space.hides && space.directions.length === 6;
    const edges = Array.from(
      { length: 27 },
      (_, i): Cell => [(i % 3) - 1, (Math.floor(i / 3) % 3) - 1, Math.floor(i / 9) - 1],
    ).filter((offset) => offset.filter(Boolean).length === 2);
    this.occluders = isCubic ? [edges, edges] : space.neighbors;

    const planes = this.hull.map(({ plane }) => plane).filter((plane) => plane.dot(new Vector3(1, 10, 100)) > 0);
    const occluders = this.occluders[0].map((offset) => space.center(offset).sub(space.center([0, 0, 0])));
    const fronts = space.flatAxes.length > 0 ? new Vector3().setComponent(space.flatAxes[0], 1) : new Vector3(1, 1, 1);
    const list = (name: string, vectors: Vector3[]): string =>
      `const vec3 ${name}[${vectors.length}] = vec3[](${vectors.map(literal).join()});`;
    this.source = [
      list("PLANES", planes),
      list("OCCLUDERS", occluders),
      `const vec3 FRONTS = ${literal(fronts)};`,
      `const float OCCLUSION = ${isCubic ? 0.5 : 0.2};`,
      markings,
      source,
    ].join("\n");
  }

  /** The finest shape that so many modules can have, if any. */
  shapeFor(count: number): BufferGeometry | undefined {
    const { triangles, instances } = BUDGETS[this.theatre.isSoftware ? "software" : "hardware"];
    if (count > instances) return undefined;
    return this.shapes.find((shape) => ((shape.index?.count ?? 0) / 3) * count <= triangles);
  }

  material(finishes: Finish[], { scale = 1, glow = 1, ...parameters }: MaterialOptions = {}): ShaderMaterial {
    const switches = [...finishes, this.look.markings, ...(this.look.isRound ? ["ROUND"] : [])];
    const { atlas, floorHeight } = this;
    const material = shader(this.source, {
      defines: Object.fromEntries(switches.map((name) => [name, 1])),
      uniforms: { ...this.theatre.lamp.uniforms, atlas, floorHeight, scale: { value: scale }, glow: { value: glow } },
      ...parameters,
    });
    Object.assign(material.defaultAttributeValues, { turn: [0, 0, 0, 1] });
    return material;
  }
}

function literal(vector: Vector3): string {
  return `vec3(${[...vector].map((value) => value.toFixed(6)).join()})`;
}
