// The binary frames that carry the picture. internal/services/viewer/frame.go writes them.
import type { Cell, Color, Seconds, Vec } from "./protocol";

/** The bits of a style that hold the colour. */
export const COLOR_MASK = 0xffffff;

/** A table of bodies, in columns: item i has bodies[i], cells[3i..3i+2] and styles[i]. */
export interface Bodies {
  /** A body keeps its number for the whole run. */
  bodies: Uint32Array;
  /** A mover keeps the cell that it left until it lands. */
  cells: Int32Array;
  /** Bits 0 to 23 are the colour, bit 24 says that the body has crashed, and the rest are its orientation. */
  styles: Uint32Array;
}

export interface Tiles {
  cells: Int32Array;
  colors: Uint32Array;
}

export interface Trip {
  body: number;
  to: Cell;
  /** An index into Stage.paths, or -1 for a trip that goes straight, however far. */
  path: number;
  /** Until start the body stays put. */
  start: Seconds;
  end: Seconds;
}

/** How the picture differs from the last frame's. Apply the fields in the order given here. */
export interface Frame {
  time: Seconds;
  /** How fast time is moving, for animating trips until the next frame; 0 if still, or flat out. */
  rate: number;
  /** The page forgets all bodies first. */
  isWhole: boolean;
  /** Bodies that are gone, or can no longer be seen. */
  hidden: Uint32Array;
  /** Bodies that are new, or replace themselves. Each loses its trip and its number. */
  shown: Bodies;
  /** Bodies on show whose colour alone has changed. */
  painted: { bodies: Uint32Array; colors: Uint32Array };
  /** The trips and numbers of the bodies in shown. */
  trips: Trip[];
  numbers: { body: number; number: number }[];
  /** If not null, these replace all ghosts, and all obstacles. */
  ghosts: Tiles | null;
  obstacles: Tiles | null;
  /** If not null, these replace all highlighted cells. */
  highlights: Tiles | null;
  /** In a world with no lattice these are all the bodies, and the lists above are empty. */
  freeBodies: FreeBodies;
}

/** One body of a world with no lattice. */
export interface Body {
  body: number;
  color: Color;
  /** A sum of HAS_BALL, DRIBBLES and KICKS. */
  lights: number;
  /** An index into Decor.figures. */
  figure: number;
  number: number;
  /** The z coordinate is that of the body's underside. */
  position: Vec;
  heading: number;
}

export const HAS_BALL = 1;
export const DRIBBLES = 2;
export const KICKS = 4;

// These are the offsets of the 32-bit words of one free body.
const BODY = 0;
const COLOR_AND_LIGHTS = 1;
const FIGURE_AND_NUMBER = 2;
const X = 3;
const Y = 4;
const Z = 5;
const HEADING = 6;
const LOW_SIGNALS = 7;
const HIGH_SIGNALS = 8;
const WORDS_PER_FREE_BODY = 9;

/**
 * The bodies of a world with no lattice, in order of their numbers. They are read in place, as they may be
 * a million.
 */
export class FreeBodies {
  readonly length: number;
  private readonly words: Uint32Array;
  private readonly floats: Float32Array;

  constructor(buffer = new ArrayBuffer(0), byteOffset = 0) {
    this.words = new Uint32Array(buffer, byteOffset);
    this.floats = new Float32Array(buffer, byteOffset);
    this.length = this.words.length / WORDS_PER_FREE_BODY;
  }

  body(i: number): number {
    return this.word(i, BODY);
  }

  color(i: number): Color {
    return this.word(i, COLOR_AND_LIGHTS) & COLOR_MASK;
  }

  figure(i: number): number {
    return this.word(i, FIGURE_AND_NUMBER) & 0xff;
  }

  x(i: number): number {
    return this.float(i, X);
  }

  y(i: number): number {
    return this.float(i, Y);
  }

  heading(i: number): number {
    return this.float(i, HEADING);
  }

  /** Returns the signals that a body gives, as indexes into Decor.signals. */
  signals(i: number): number[] {
    const signals = [];
    for (let bit = 0; bit < 64; bit++) {
      const word = this.word(i, bit < 32 ? LOW_SIGNALS : HIGH_SIGNALS);
      if ((word >>> (bit % 32)) & 1) signals.push(bit);
    }
    return signals;
  }

  /** Returns the lowest of a body's signals, or -1 if it gives none. */
  firstSignal(i: number): number {
    const low = this.word(i, LOW_SIGNALS);
    if (low !== 0) return lowestBit(low);
    const high = this.word(i, HIGH_SIGNALS);
    return high === 0 ? -1 : 32 + lowestBit(high);
  }

  /** Returns the index of a body, or -1 if the body is not there. */
  indexOf(body: number | null): number {
    if (body === null) return -1;
    // Bodies are in order and some are left out, so the index is at most the body's number.
    let i = Math.min(body, this.length - 1);
    while (i >= 0 && this.body(i) > body) i--;
    return i >= 0 && this.body(i) === body ? i : -1;
  }

  /** Copies all bodies into objects, which suits a world with few bodies. */
  toBodies(): Body[] {
    return Array.from({ length: this.length }, (_, i) => ({
      body: this.body(i),
      color: this.color(i),
      lights: this.word(i, COLOR_AND_LIGHTS) >>> 24,
      figure: this.figure(i),
      number: this.word(i, FIGURE_AND_NUMBER) >>> 8,
      position: [this.x(i), this.y(i), this.float(i, Z)],
      heading: this.heading(i),
    }));
  }

  private word(i: number, offset: number): number {
    return this.words[WORDS_PER_FREE_BODY * i + offset];
  }

  private float(i: number, offset: number): number {
    return this.floats[WORDS_PER_FREE_BODY * i + offset];
  }
}

function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}

/** Reads little-endian values in order. The arrays that it returns are views of the message, not copies. */
class Reader {
  offset = 0;
  private readonly view: DataView;

  constructor(private readonly buffer: ArrayBuffer) {
    this.view = new DataView(buffer);
  }

  int32(): number {
    return this.view.getInt32(this.skip(4), true);
  }

  float64(): number {
    return this.view.getFloat64(this.skip(8), true);
  }

  words(count: number): Uint32Array {
    return new Uint32Array(this.buffer, this.skip(4 * count), count);
  }

  cells(count: number): Int32Array {
    return new Int32Array(this.buffer, this.skip(12 * count), 3 * count);
  }

  /** Reads a count, and then that many items. */
  list<T>(readItem: () => T): T[] {
    return Array.from({ length: this.int32() }, readItem);
  }

  /** Moves past some bytes, and returns where they begin. */
  private skip(bytes: number): number {
    const start = this.offset;
    this.offset += bytes;
    return start;
  }
}

export function decodeFrame(buffer: ArrayBuffer): Frame {
  const reader = new Reader(buffer);
  // The properties are evaluated in order, which is the order of the message.
  return {
    time: reader.float64(),
    rate: reader.float64(),
    isWhole: reader.int32() !== 0,
    hidden: reader.words(reader.int32()),
    shown: readShown(reader),
    painted: readPainted(reader),
    trips: reader.list(() => readTrip(reader)),
    numbers: reader.list(() => ({ body: reader.int32(), number: reader.float64() })),
    ghosts: readTiles(reader),
    obstacles: readTiles(reader),
    highlights: readTiles(reader),
    freeBodies: new FreeBodies(buffer, reader.offset),
  };
}

function readShown(reader: Reader): Bodies {
  const count = reader.int32();
  return { bodies: reader.words(count), cells: reader.cells(count), styles: reader.words(count) };
}

function readPainted(reader: Reader): Frame["painted"] {
  const count = reader.int32();
  return { bodies: reader.words(count), colors: reader.words(count) };
}

function readTrip(reader: Reader): Trip {
  return {
    body: reader.int32(),
    to: [reader.int32(), reader.int32(), reader.int32()],
    path: reader.int32(),
    start: reader.float64(),
    end: reader.float64(),
  };
}

/** A negative count means that the tiles have not changed. */
function readTiles(reader: Reader): Tiles | null {
  const count = reader.int32();
  return count < 0 ? null : { cells: reader.cells(count), colors: reader.words(count) };
}
