// What a run looks like: the constant stage, and the decor that seldom changes.
import type { Graph } from "./bus";
import type { Cell, Color, Vec } from "./units";

/** All that stays the same throughout a run. */
export interface Stage {
  /** A hint on how to draw a body: a family's tag such as "C3D", or a world's name. An unknown one is no error. */
  look: string;
  /** What people call the first bodies, where their ids say little. */
  names: string[] | null;
  lattice: Lattice;
  /** The corners of the room that bodies may use. The floor is at low's z. */
  low: Vec;
  high: Vec;
  paths: Pose[][] | null;
  view: View;
  /** The modules and topics, if the run has a message bus. */
  graph: Graph | null;
  hooks?: Hooks;
}

/** The parts of a user interface that the robots' program has of its own. */
export interface Hooks {
  has_caption: boolean;
  /** The commands "key" and "arrow" reach the program. */
  takes_keys: boolean;
  /** The command "select" does. */
  takes_selection: boolean;
}

export interface Lattice {
  /** The centre of x,y,z is origin + x·axes[0] + y·axes[1] + z·axes[2], plus odd_shift if z is odd. */
  origin: Vec;
  axes: [Vec, Vec, Vec];
  odd_shift: Vec;
  /** A body's extent. That of a hexagon is across its flats. */
  size: Vec;
  /** The offsets to the cells that touch one, by the parity of its z and then by direction. */
  neighbors: [Cell[] | null, Cell[] | null];
  /** A body with a neighbour in every direction cannot be seen, and is left out of frames. */
  hides: boolean;
}

/** A mover's place relative to where it stood. A path's poses lie equally far apart in time. */
export interface Pose {
  offset: Vec;
  /** A unit quaternion: x, y, z, w. */
  turn: [number, number, number, number];
}

/** How a file asks to be shown. What it does not say is null, or zero. */
export interface View {
  window: [number, number];
  background: Color | null;
  gradient: Color | null;
  shadows: boolean | null;
  show_grid: boolean | null;
  camera: Viewpoint | null;
  spotlight: Viewpoint | null;
}

/** Where a camera or a light stands, as VisibleSim's files write it. Angles are in degrees. */
export interface Viewpoint {
  target: Vec;
  azimuth: number;
  elevation: number;
  distance: number;
  angle: number;
  near: number;
  far: number;
}

/** What seldom changes in a world with no lattice, in metres. It comes before the first frame that has it. */
export interface Decor {
  type: "decor";
  /** Each patch of paint lies on those before it. With a stroke, only an outline inside its edge is painted. */
  patches: { center: Vec; size: Vec; is_round: boolean; stroke: number; color: Color; label: string }[] | null;
  blocks: { low: Vec; high: Vec; color: Color }[] | null;
  figures: BodyShape[];
  /** The arrows of a vector field. An arrow's middle is at x and y. */
  arrows: { x: number; y: number; dx: number; dy: number; color: Color }[] | null;
  /** The labels of the bits of a body's signals; those not in use are empty. */
  signals: string[] | null;
  /**
   * Named texts of the world's own. A swarm has "pace", "environment", "program", "program GROUP", and
   * "fault", which holds a figure, a line and a cause.
   */
  notes: { name: string; text: string }[] | null;
  /** When the world's own clock was last set to 0. */
  epoch_ns: number;
}

/** How some bodies look, in metres. */
export interface BodyShape {
  name: string;
  shape: "ball" | "ssl" | "arrow";
  radius: number;
  height: number;
  /** The distance from the centre to a flat front. */
  front: number;
}
