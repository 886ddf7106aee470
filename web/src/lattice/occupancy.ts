import type { Cell } from "../protocol";
import type { LatticeGeometry } from "./geometry";

/** The largest box whose cells are all looked at, to find what is sealed in. */
const MAX_FILLED_CELLS = 6e6;
// These are the states of a cell in the flood fill.
const UNKNOWN = 0;
const TAKEN = 1;
const OPEN = 2;
/** The box of the flood fill has this many empty cells on each side. */
const MARGIN = 2;

/** Answers a question about the cell at x, y, z. */
export type CellTest = (x: number, y: number, z: number) => boolean;

/**
 * Returns a test of whether a cell is in a list. It uses a hash table with linear probing, so the cells
 * may lie far apart.
 */
export function cellSet(cells: Int32Array): CellTest {
  const mask = 2 ** Math.ceil(Math.log2(cells.length + 2)) - 1;
  // A slot holds the offset of a cell in the list, or -1.
  const table = new Int32Array(mask + 1).fill(-1);
  const findSlot = (x: number, y: number, z: number): number => {
    const hash = Math.imul(x, 0x9e3779b1) + Math.imul(y, 0x85ebca77) + Math.imul(z, 0xc2b2ae3d);
    for (let slot = (hash ^ (hash >>> 15)) & mask; ; slot = (slot + 1) & mask) {
      const at = table[slot];
      if (at < 0 || (cells[at] === x && cells[at + 1] === y && cells[at + 2] === z)) return slot;
    }
  };
  for (let at = 0; at < cells.length; at += 3) table[findSlot(cells[at], cells[at + 1], cells[at + 2])] = at;
  return (x, y, z) => table[findSlot(x, y, z)] >= 0;
}

/**
 * Returns a test of whether a cell beside one of a list is out of sight: in the list, or sealed in by it.
 * Frames hold only the surface of a solid, and without this its inner side would be drawn too.
 */
export function hiddenCellTest(cells: Int32Array, geometry: LatticeGeometry): CellTest {
  const low: Cell = [Infinity, Infinity, Infinity];
  const high: Cell = [-Infinity, -Infinity, -Infinity];
  cells.forEach((value, at) => {
    low[at % 3] = Math.min(low[at % 3], value - MARGIN);
    high[at % 3] = Math.max(high[at % 3], value + MARGIN);
  });
  const [width, depth, height] = high.map((value, axis) => value - low[axis] + 1);
  const layer = width * depth;
  if (!geometry.hides || cells.length === 0 || layer * height > MAX_FILLED_CELLS) return cellSet(cells);

  const indexOf = (x: number, y: number, z: number): number => x - low[0] + (y - low[1]) * width + (z - low[2]) * layer;
  const states = new Uint8Array(layer * height);
  for (let at = 0; at < cells.length; at += 3) states[indexOf(cells[at], cells[at + 1], cells[at + 2])] = TAKEN;
  // A flood fill from a corner finds the open cells. A step off one side lands in the other's empty margin.
  const steps = geometry.neighbors.map((offsets) => offsets.map(([x, y, z]) => x + y * width + z * layer));
  const stack = [0];
  for (let index = stack.pop(); index !== undefined; index = stack.pop()) {
    const z = Math.floor(index / layer) + low[2];
    for (const step of steps[z & 1]) {
      if (states[index + step] !== UNKNOWN) continue;
      states[index + step] = OPEN;
      stack.push(index + step);
    }
  }
  return (x, y, z) => states[indexOf(x, y, z)] !== OPEN;
}
