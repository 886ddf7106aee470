import { Box3, Group, type Material, type Vector3 } from "three";
import type { Frame, Tiles } from "../protocol";
import { facetsOf, shapesIn } from "./batch";
import { Crowd } from "./crowd";
import type { Kit } from "./kit";

const NO_TILES: Tiles = { cells: new Int32Array(), colors: new Uint32Array() };
/** A target that has no colour of its own, or a black one, would vanish on a dark sky. */
const PALE = 0x9db7e8;

/** The target's ghosts, and the obstacles. */
export class Scenery extends Group {
  readonly ghosts = new Crowd(1);
  readonly bounds = new Box3();
  isStale = false;
  private readonly obstacles = new Crowd();
  private tiles = { ghosts: NO_TILES, obstacles: NO_TILES };
  private readonly stone: Material;
  private readonly glass: Record<"shapes" | "facets", Material[]>;

  constructor(private readonly kit: Kit) {
    super();
    this.add(this.ghosts, this.obstacles);
    this.stone = kit.material(["FACETS", "OBSTACLE"]);
    // A ghost is small enough to vanish inside a module. Depth goes first, so that only the nearest glass tints.
    const glass = (scale: number): Material[] => [
      kit.material(["DEPTH"], { scale, transparent: true, colorWrite: false }),
      kit.material(["GLASS", "FACETS"], { scale, transparent: true, depthWrite: false }),
    ];
    const { isRound, fill = 0.88 } = kit.look;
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
      for (let i = 0; i < cells.length / 3; i++) yield this.kit.space.center(cells, i);
    }
  }

  rebuild(anchor: Vector3): void {
    const { kit } = this;
    const { ghosts, obstacles } = this.tiles;
    const shape = kit.look.isRound && kit.shapeFor(2 * ghosts.colors.length);
    if (shape) this.ghosts.show(shapesIn(ghosts.cells, shape, kit, anchor), ...this.glass.shapes);
    else this.ghosts.show(facetsOf(ghosts.cells, kit, anchor), ...this.glass.facets);
    this.ghosts.fill("style", (i) => ghosts.colors[i] || PALE);
    this.obstacles.show(facetsOf(obstacles.cells, kit, anchor), this.stone);
    this.obstacles.fill("style", (i) => obstacles.colors[i]);
    this.isStale = false;
  }
}
