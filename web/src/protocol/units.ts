// The plain values that all messages use.

/** Simulated time. It is negative before anything has happened, even at time 0. */
export type Seconds = number;
/** 0xRRGGBB. */
export type Color = number;
/** A robot's id, in decimal: it can have 64 bits. */
export type Id = string;
/** A point or an offset, in the units of a file's camera. z is up. */
export type Vec = [number, number, number];
/** A place on the lattice. */
export type Cell = [number, number, number];
