import { Box3, Matrix3, Vector3 } from "three";
import type { Cell, Stage, Vec } from "../protocol";
import type { Floor } from "../scene3d/backdrop";

/** A lattice that names no neighbours is drawn as if each cell touched six. */
const CUBE_NEIGHBORS: Cell[] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
  [-1, 0, 0],
  [0, -1, 0],
  [0, 0, -1],
];

/** Where a lattice's cells lie. Lengths are in modules' widths. */
export class LatticeGeometry {
  /** A module's width in the file's units. */
  readonly unit: number;
  readonly size: Vector3;
  /** The offsets to the cells that touch one, by the parity of its z and then by direction. */
  readonly neighbors: [Cell[], Cell[]];
  /** The vectors from a cell's centre to each neighbour's. */
  readonly directions: Vector3[];
  /** The axes, from 0 to 2, along which no cells touch. */
  readonly flatAxes: number[];
  /** Modules with a neighbour on every side are left out of frames. */
  readonly hides: boolean;
  readonly floor: Floor;
  private readonly origin: Vector3;
  private readonly oddShift: Vector3;
  private readonly axes: Vector3[];

  constructor({ lattice, low, high }: Stage) {
    this.unit = lattice.size[0] || Math.max(...lattice.size);
    // A flat world may leave a body's height out, and the step from one layer to the next.
    this.size = new Vector3(...lattice.size.map((length) => length / this.unit || 1));
    this.origin = this.scaled(lattice.origin);
    this.oddShift = this.scaled(lattice.odd_shift);
    this.axes = lattice.axes.map((step, axis) =>
      step.some(Boolean) ? this.scaled(step) : new Vector3().setComponent(axis, 1),
    );

    const evenNeighbors = lattice.neighbors[0] ?? CUBE_NEIGHBORS;
    this.neighbors = [evenNeighbors, lattice.neighbors[1] ?? evenNeighbors];
    this.hides = lattice.hides;
    this.directions = evenNeighbors.map((offset) => this.center(offset).sub(this.origin));
    this.flatAxes = [0, 1, 2].filter((axis) => evenNeighbors.every((offset) => offset[axis] === 0));
    this.floor = this.floorOf(new Box3(this.scaled(low), this.scaled(high)));
  }

  /** Converts from the file's units to modules' widths. */
  scaled(length: Vec): Vector3 {
    return new Vector3(...length).divideScalar(this.unit);
  }

  /** Returns the centre of a cell, or of the one at an index of a list of cells. */
  center(cells: ArrayLike<number>, index = 0, into = new Vector3()): Vector3 {
    const z = cells[3 * index + 2];
    return into
      .copy(this.origin)
      .addScaledVector(this.axes[0], cells[3 * index])
      .addScaledVector(this.axes[1], cells[3 * index + 1])
      .addScaledVector(this.axes[2], z)
      .addScaledVector(this.oddShift, z & 1);
  }

  neighbor([x, y, z]: Cell, direction: number): Cell {
    const offset = this.neighbors[z & 1][direction];
    return [x + offset[0], y + offset[1], z + offset[2]];
  }

  /** Lines run between square cells, and through the centres of hexagonal ones. */
  private floorOf(room: Box3): Floor {
    const [across, along] = this.axes;
    const hasDiagonals = along.x !== 0;
    const start = hasDiagonals ? this.origin : room.min;
    const toGrid = new Matrix3(across.x, along.x, start.x, 0, Math.min(along.y, 1), start.y, 0, 0, 1).invert();
    return { room, toGrid, hasDiagonals };
  }
}
