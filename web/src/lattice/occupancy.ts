import type { Cell } from "../protocol";
import type { Space } from "./space";

/** The largest box whose cells are all looked at, to find what is sealed in. */
const MOST_CELLS = 6e6;
const [UNKNOWN, TAKEN, OPEN] = [0, 1, 2];

/** Answers a question about the cell at x, y, z. */
export type CellTest = (x: number, y: number, z: number) => boolean;

/** Tells whether a cell is in a list. It is a hash table, so the cells may lie far apart. */
export function membership(cells: Int32Array): CellTest {
  const mask = 2 ** Math.ceil(Math.log2(cells.length + 2)) - 1;
  const table = new Int32Array(mask + 1).fill(-1);
  const find = (x: number, y: number, z: number): number => {
    const hash = Math.imul(x, 0x9e3779b1) + Math.imul(y, 0x85ebca77) + Math.imul(z, 0xc2b2ae3d);
    for (let slot = (hash ^ (hash >>> 15)) & mask; ; slot = (slot + 1) & mask) {
      const at = table[slot];
      if (at < 0 || (cells[at] === x && cells[at + 1] === y && cells[at + 2] === z)) return slot;
    }
  };
  for (let at = 0; at < cells.length; at += 3) table[find(cells[at], cells[at + 1], cells[at + 2])] = at;
  return (x, y, z) => table[find(x, y, z)] >= 0;
}

/**
 * Tells whether a cell beside one of a list is out of sight: in the list, or sealed in by it.
 * Frames hold only the skin of a solid, and without this its inner side would be drawn too.
 */
export function concealment(cells: Int32Array, space: Space): CellTest {
  const low: Cell = [Infinity, Infinity, Infinity];
  const high: Cell = [-Infinity, -Infinity, -Infinity];
  cells.forEach((value, at) => {
    low[at % 3] = Math.min(low[at % 3], value - 2);
    high[at % 3] = Math.max(high[at % 3], value + 2);
  });
  const [width, depth, height] = high.map((value, axis) => value - low[axis] + 1);
  const layer = width * depth;
  if (!space.hides || cells.length === 0 || layer * height > MOST_CELLS) return membership(cells);

  const indexOf = (x: number, y: number, z: number): number => x - low[0] + (y - low[1]) * width + (z - low[2]) * layer;
  const states = new Uint8Array(layer * height);
  for (let at = 0; at < cells.length; at += 3) states[indexOf(cells[at], cells[at + 1], cells[at + 2])] = TAKEN;
  // Air pours in from a corner. A step off one side of the box lands in the other's empty margin.
  const steps = space.neighbors.map((offsets) => offsets.map(([x, y, z]) => x + y * width + z * layer));
  const wet = [0];
  for (let index = wet.pop(); index !== undefined; index = wet.pop()) {
    for (const step of steps[(Math.floor(index / layer) + low[2]) & 1]) {
      if (states[index + step] !== UNKNOWN) continue;
      states[index + step] = OPEN;
      wet.push(index + step);
    }
  }
  return (x, y, z) => states[indexOf(x, y, z)] !== OPEN;
}
