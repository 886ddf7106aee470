import type { Material, Vector3 } from "three";
import type { Frame, Tiles } from "../frame";
import type { FamilyAssets } from "./assets";
import { facetBatch, shapeBatch } from "./batch";
import { BatchLayer } from "./layer";

/** Highlights are drawn over the target's ghosts, and under the selection's halo. */
const RENDER_ORDER = 3;

/** Draws the cells that a program or an overlap has marked, as glowing shells that enclose any module in them. */
export class HighlightLayer extends BatchLayer {
  /** The batch must be built again before the next picture. */
  isStale = false;
  private tiles: Tiles = { cells: new Int32Array(), colors: new Uint32Array() };
  private readonly glass: Material;

  constructor(private readonly assets: FamilyAssets) {
    super(RENDER_ORDER);
    this.glass = assets.material(["GLASS", "FACETS"], { scale: 1.05, glow: 3, transparent: true, depthWrite: false });
  }

  apply({ highlights }: Frame): void {
    if (!highlights) return;
    this.tiles = highlights;
    this.isStale = true;
  }

  rebuild(origin: Vector3): void {
    const { assets } = this;
    const { cells, colors } = this.tiles;
    const shape = assets.look.isRound && assets.shapeFor(colors.length);
    this.show(shape ? shapeBatch(cells, shape, assets, origin) : facetBatch(cells, assets, origin), this.glass);
    this.fill("style", (i) => colors[i]);
    this.isStale = false;
  }
}
