import { Box3, Matrix3, Vector3 } from "three";
import type { Cell, Stage, Vec } from "../protocol";
import type { Ground } from "../stage/backdrop";

/** Where a lattice's cells lie. Lengths are in modules' widths. */
export class Space {
  /** A module's width in the file's units. */
  readonly unit: number;
  readonly size: Vector3;
  /** The offsets to the cells that touch one, by the parity of its z and then by direction. */
  readonly neighbors: [Cell[], Cell[]];
  /** From a cell's centre to each neighbour's. */
  readonly directions: Vector3[];
  /** The axes, from 0 to 2, along which no cells touch. */
  readonly flatAxes: number[];
  /** Modules with a neighbour on every side are left out of frames. */
  readonly hides: boolean;
  readonly ground: Ground;
  private readonly origin: Vector3;
  private readonly oddShift: Vector3;
  private readonly axes: Vector3[];

  constructor({ lattice, low, high }: Stage) {
    this.unit = lattice.size[0];
    this.size = this.scaled(lattice.size);
    this.origin = this.scaled(lattice.origin);
    this.oddShift = this.scaled(lattice.odd_shift);
    this.axes = lattice.axes.map((axis) => this.scaled(axis));
    this.neighbors = lattice.neighbors;
    this.hides = lattice.hides;
    this.directions = lattice.neighbors[0].map((offset) => this.center(offset).sub(this.origin));
    this.flatAxes = [0, 1, 2].filter((axis) => lattice.neighbors[0].every((offset) => offset[axis] === 0));
    this.ground = this.groundOf(new Box3(this.scaled(low), this.scaled(high)));
  }

  scaled(length: Vec): Vector3 {
    return new Vector3(...length).divideScalar(this.unit);
  }

  /** The centre of a cell, or of the one at an index of a list of cells. */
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
  private groundOf(room: Box3): Ground {
    const [across, along] = this.axes;
    const hasDiagonals = along.x !== 0;
    const start = hasDiagonals ? this.origin : room.min;
    const toLines = new Matrix3(across.x, along.x, start.x, 0, Math.min(along.y, 1), start.y, 0, 0, 1).invert();
    return { room, toLines, hasDiagonals };
  }
}
