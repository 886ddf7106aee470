import { Box3, Group, type Material, type Vector3 } from "three";
import type { Frame, Tiles } from "../frame";
import type { FamilyAssets } from "./assets";
import { facetBatch, shapeBatch } from "./batch";
import { BatchLayer } from "./layer";

const NO_TILES: Tiles = { cells: new Int32Array(), colors: new Uint32Array() };
/** A target gets this colour if it has none of its own, or is black, which would vanish on a dark background. */
const DEFAULT_GHOST_COLOR = 0x9db7e8;

/** Draws the cells that hold no module: the target's cells, as glass ghosts, and the obstacles. */
export class TileLayers extends Group {
  readonly ghosts = new BatchLayer(1);
  readonly bounds = new Box3();
  /** The batches must be built again before the next picture. */
  isStale = false;
  private readonly obstacles = new BatchLayer();
  private tiles = { ghosts: NO_TILES, obstacles: NO_TILES };
  private readonly obstacleMaterial: Material;
  private readonly glass: Record<"shapes" | "facets", Material[]>;

  constructor(private readonly assets: FamilyAssets) {
    super();
    this.add(this.ghosts, this.obstacles);
    this.obstacleMaterial = assets.material(["FACETS", "OBSTACLE"]);
    // A ghost is small enough to vanish inside a module. Depth goes first, so that only the nearest glass tints.
    const glass = (scale: number): Material[] => [
      assets.material(["DEPTH"], { scale, transparent: true, colorWrite: false }),
      assets.material(["GLASS", "FACETS"], { scale, transparent: true, depthWrite: false }),
    ];
    const { isRound, fill = 0.88 } = assets.look;
    this.glass = { shapes: glass(0.88), facets: glass(isRound ? 0.66 : fill) };
  }

  apply({ ghosts, obstacles }: Frame): void {
    if (!ghosts && !obstacles) return;
    this.tiles = { ghosts: ghosts ?? this.tiles.ghosts, obstacles: obstacles ?? this.tiles.obstacles };
    this.isStale = true;
    this.bounds.setFromPoints([...this.centers()]);
  }

  *centers(): Generator<Vector3> {
    for (const { cells } of Object.values(this.tiles)) {
      for (let i = 0; i < cells.length / 3; i++) yield this.assets.geometry.center(cells, i);
    }
  }

  rebuild(origin: Vector3): void {
    const { assets } = this;
    const { ghosts, obstacles } = this.tiles;
    // Ghosts are drawn twice, so they count double.
    const shape = assets.look.isRound && assets.shapeFor(2 * ghosts.colors.length);
    if (shape) this.ghosts.show(shapeBatch(ghosts.cells, shape, assets, origin), ...this.glass.shapes);
    else this.ghosts.show(facetBatch(ghosts.cells, assets, origin), ...this.glass.facets);
    this.ghosts.fill("style", (i) => ghosts.colors[i] || DEFAULT_GHOST_COLOR);

    this.obstacles.show(facetBatch(obstacles.cells, assets, origin), this.obstacleMaterial);
    this.obstacles.fill("style", (i) => obstacles.colors[i]);
    this.isStale = false;
  }
}
