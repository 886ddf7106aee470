// The wire between the page and the simulator (internal/services/viewer). Both ship in one
// binary, so it has no version.
//
// The page opens a WebSocket at socketUrl(). It sends Requests as JSON text, and gets
// Reports as JSON text and Frames as binary. A connection starts from nothing: a hello,
// then a whole frame. It has its own time, cutting plane and selection, which a page that
// reconnects asks for again. Only the run itself, and its speed, are shared among tabs.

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

/** All that stays the same throughout a run. */
export interface Stage {
  /** How to draw a body. For lattice modules it is the family's tag, such as "C3D". */
  look: string;
  /** What people call the first bodies, where their ids say little. */
  names: string[] | null;
  lattice: Lattice;
  /** The corners of the room that bodies may use. The floor is at low's z. */
  low: Vec;
  high: Vec;
  paths: Pose[][] | null;
  view: View;
  /** Of a bus. Its look is "modules", unless it mounts a world. */
  graph: Graph | null;
}

export interface Graph {
  /** Inputs are indexes of the topics, and a publisher is one of the nodes. */
  nodes: { name: string; summary: string; inputs: number[] | null }[];
  topics: { name: string; publisher: number }[];
}

/** The latest message of each of the graph's topics, at the tab's time. */
export interface Topics {
  type: "topics";
  topics: Topic[];
}

export interface Topic {
  count: number;
  at: Seconds;
  fields: [name: string, value: string][] | null;
}

/** The plotters' panels, for the whole run. */
export interface Plots {
  type: "plots";
  plots: Chart[] | null;
}

export interface Chart {
  title: string;
  x: string;
  /** Points are x and y by turns. */
  curves: { name: string; points: number[] }[] | null;
}

export interface Lattice {
  /** The centre of x,y,z is origin + x·axes[0] + y·axes[1] + z·axes[2], plus odd_shift if z is odd. */
  origin: Vec;
  axes: [Vec, Vec, Vec];
  odd_shift: Vec;
  /** A body's extent. That of a hexagon is across its flats. */
  size: Vec;
  /** The offsets to the cells that touch one, by the parity of its z and then by direction. */
  neighbors: [Cell[], Cell[]];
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

/** Hides each body, ghost and obstacle whose cell's centre p has normal·p > offset. */
export interface Cut {
  normal: Vec;
  offset: number;
}

export type Request =
  /** The last frame has been drawn. No other comes until then, so a slow tab skips ahead. */
  | { type: "ack" }
  /** A live tab starts or pauses the run. Another plays the past, and is live once it catches up. */
  | { type: "play" | "pause" }
  /** Simulated time per unit of real time; 0 is flat out. It starts nothing. */
  | { type: "speed"; speed: number }
  /** Pauses, then runs the next instant if live, or else goes to the next or previous visible change. */
  | { type: "step"; back?: boolean }
  /** Holds this tab at a time, while the run goes on. */
  | { type: "seek"; time: Seconds }
  /** Follows the run again; in a recording, goes to the end. */
  | { type: "live" }
  /** Runs so many steps, or else so long, and pauses. One that rushes goes flat out. */
  | { type: "run"; steps?: number; time?: Seconds; rushes: boolean }
  /** Asks for the Faults of a draft: an environment, or a program to run in one. */
  | { type: "check"; serial: number; text: string; environment: string; is_environment: boolean }
  | { type: "trails"; show: boolean }
  /** Asks for what "save" would write, as a File. */
  | { type: "download" }
  | { type: "cut"; cut: Cut | null }
  /** Selects by a frame's body number or by id; with neither, selects nothing. */
  | { type: "select"; body?: number; id?: Id }
  | { type: "flights"; show: boolean }
  /** Asks why the selected robot is as it is at this tab's time. A new selection withdraws the question too. */
  | { type: "why"; cancel?: boolean }
  /** A line from an Action or a Port. The tab goes live, and a Notice answers. */
  | { type: "command"; line: string }
  /** Saves the world as it is at this tab's time. A Notice answers. */
  | { type: "save"; view: View }
  | { type: "quit" };

export type Report =
  | Hello
  | Status
  | Readings
  | Commands
  | Log
  | Selection
  | Flights
  | Why
  | Notice
  | Bye
  | Decor
  | Settings
  | Faults
  | Trails
  | Topics
  | Plots
  | File;

/** What seldom changes in a world with no lattice, in metres. It comes before the first frame that has it. */
export interface Decor {
  type: "decor";
  /** Each lies on those before it. With a stroke, only an outline inside its edge is painted. */
  patches: { center: Vec; size: Vec; is_round: boolean; stroke: number; color: Color; label: string }[] | null;
  blocks: { low: Vec; high: Vec; color: Color }[];
  figures: Mannequin[];
  /** A field. x and y are an arrow's middle. */
  arrows: { x: number; y: number; dx: number; dy: number; color: Color }[] | null;
  /** The labels of a spot's bits; those not in use are empty. */
  signals: string[] | null;
  /** A swarm's are "pace", "environment", "program", "program GROUP", and "fault": a figure, a line and a cause. */
  notes: { name: string; text: string }[] | null;
  /** When the world's own clock was last set to 0. */
  epoch_ns: number;
}

export interface Faults {
  type: "faults";
  /** That of the request. */
  serial: number;
  faults: Fault[];
}

/** Lines and columns count from 1, and columns and lengths in characters. */
export interface Fault {
  line: number;
  column: number;
  length: number;
  text: string;
  is_warning: boolean;
}

/** Where an even sample of the bodies, and the selected one, have been: x and y by turns, back from a snapshot. */
export interface Trails {
  type: "trails";
  at: Seconds;
  trails: { body: number; points: number[] | null }[];
}

export interface File {
  type: "file";
  name: string;
  text: string;
}

export interface Mannequin {
  name: string;
  shape: "ball" | "ssl" | "arrow";
  radius: number;
  height: number;
  /** From the centre to a flat front. */
  front: number;
}

/** Those of a live world that has any, whenever they change. The command "set NAME VALUE" changes one. */
export interface Settings {
  type: "settings";
  settings: { name: string; value: string; help: string; choices: string[] | null }[];
}

export interface Hello {
  type: "hello";
  /** Differs from one process to the next, so that a page that reconnects can tell a new run. */
  run: string;
  title: string;
  stage: Stage;
  /** The corners of a box round the bodies, ghosts and obstacles. */
  bounds: [Vec, Vec];
  is_recording: boolean;
  /** The user passed -f. */
  fullscreen: boolean;
  /** Why there is no Why, and no program state or flights in the past; empty if there is. */
  no_rerun: string;
}

/** Comes when it changes, and at least once a second: a longer silence means a stopped process. */
export interface Status {
  type: "status";
  /** Of the run. An idle one goes on after a command; an ended one is a recording, or at its time limit. */
  phase: "paused" | "running" | "idle" | "ended" | "failed";
  /** What the program did wrong, if the phase is "failed". */
  failure: string;
  /** The stretch that can be shown. */
  first: Seconds;
  last: Seconds;
  /** The tab follows the run. */
  is_live: boolean;
  /** The tab's time is moving: space should send "pause". */
  is_playing: boolean;
  speed: number;
  /** Of a run that serves clients in real time: how far it is behind, and what a tick has lately cost. */
  backlog_ms: number;
  event_us: number;
}

/** A named figure, or null where there is none. Names are in snake_case. */
export type Figure = [name: string, value: number | null];

export interface Reading {
  at: Seconds;
  /** The world's own, such as modules, links, messages and motions. */
  counts: Figure[];
  /** Messages sent, by label. */
  labels: Figure[];
  /** The program's own. */
  metrics: Figure[];
}

/** The whole run's figures, in order of time, whatever the tab's time. There are at most 1,000. */
export interface Readings {
  type: "readings";
  /** Keep this many of those already sent, then append. */
  keep: number;
  readings: Reading[];
}

/** The latest commands of the run, to mark on the timeline. It replaces the list before. */
export interface Commands {
  type: "commands";
  commands: { at: Seconds; line: string }[];
}

export interface Line {
  at: Seconds;
  id: Id;
  text: string;
}

/** The last 200 log lines of all robots, up to the tab's time. It replaces the list before. */
export interface Log {
  type: "log";
  lines: Line[];
}

/** Comes when the selection changes, and when the selected robot does. */
export interface Selection {
  type: "selection";
  /** null if nothing is selected, or the robot does not exist at the tab's time. */
  robot: Robot | null;
}

export interface Robot {
  body: number;
  id: Id;
  cell: Cell;
  /** In a world with no lattice: x, y, z and heading. */
  spot: [number, number, number, number] | null;
  /** An index of Decor.figures, and the line of its program that it ran last, or 0. */
  figure: number;
  line: number;
  color: Color;
  number: number | null;
  /** Its last 200 log lines. */
  lines: Line[];
  details: Details | null;
  /** Why details is null: they are being worked out, or cannot be. */
  no_details: string;
}

export interface Details {
  facts: Entry[];
  ports: Port[];
  /** That of its program. */
  state: Entry[];
  actions: Action[];
}

export interface Entry {
  name: string;
  value: string;
  children?: Entry[];
}

export interface Port {
  /** Negative for a face that is no port. */
  number: number;
  /** The cell that it faces. */
  cell: Cell;
  /** The linked robot, or "0". */
  peer: Id;
  /** The commands that add a robot there, and that tap this face, where those are possible. */
  add?: string;
  tap?: string;
}

export interface Action {
  name: string;
  command: string;
  /** Why it is impossible now, if so. */
  obstacle?: string;
}

/** The messages on their way at about the tab's time: an even sample of at most 2,000. */
export interface Flights {
  type: "flights";
  at: Seconds;
  total: number;
  flights: { from: Cell; to: Cell; departs: Seconds; arrives: Seconds }[];
}

/** First comes one with neither story nor error, which says that work has begun. */
export interface Why {
  type: "why";
  id: Id;
  at: Seconds;
  story: Story | null;
  error: string;
}

export interface Story {
  /** The last that the robot sent and got, oldest first; earlier counts those left out. */
  messages: { at: Seconds; is_sent: boolean; port: number; peer: Id; text: string }[];
  earlier: number;
  /** What its last change was, such as "colour"; empty if there was none. */
  change: string;
  /** What led to that, from the first event on. Of a long chain, skipped events are left out before causes[skipped_at]. */
  causes: Cause[];
  skipped: number;
  skipped_at: number;
}

export interface Cause {
  at: Seconds;
  id: Id;
  cell: Cell;
  kind: "start" | "message" | "timer" | "command" | "move" | "neighbour";
  text: string;
}

/** The outcome of a request, in words for the user. */
export interface Notice {
  type: "notice";
  text: string;
  is_error: boolean;
}

/** The process is leaving on purpose, after the last frame. */
export interface Bye {
  type: "bye";
}

/** The flags of Bodies.styles, above the colour. */
export const CRASHED = 1 << 24;
export const ORIENTATION_SHIFT = 25;
/** The path of a trip that goes straight, however far. */
export const NO_PATH = -1;

/** Columns: item i has bodies[i], cells[3i..3i+2] and styles[i]. */
export interface Bodies {
  /** A body keeps its number for the whole run. */
  bodies: Uint32Array;
  /** A mover keeps the cell that it left until it lands. */
  cells: Int32Array;
  /** colour | CRASHED | orientation << ORIENTATION_SHIFT. */
  styles: Uint32Array;
}

export interface Tiles {
  cells: Int32Array;
  colors: Uint32Array;
}

export interface Trip {
  body: number;
  to: Cell;
  /** An index of Stage.paths, or NO_PATH. */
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
  /** Forget all bodies first. */
  isWhole: boolean;
  /** Bodies that are gone, or can no longer be seen. */
  hidden: Uint32Array;
  /** Bodies that are new, or replace themselves. Each loses its trip and its number. */
  shown: Bodies;
  /** Bodies on show whose colour alone has changed. */
  painted: { bodies: Uint32Array; colors: Uint32Array };
  /** Of bodies in shown. */
  trips: Trip[];
  numbers: { body: number; number: number }[];
  /** If not null, these replace all ghosts, and all obstacles. */
  ghosts: Tiles | null;
  obstacles: Tiles | null;
  /** In a world with no lattice these are all the bodies, and the lists above are empty. */
  spots: Spots;
}

export interface Sprite {
  body: number;
  color: Color;
  /** A sum of HAS_BALL, DRIBBLES and KICKS. */
  lights: number;
  /** An index of Decor.figures. */
  figure: number;
  number: number;
  /** z is that of its underside. */
  place: Vec;
  heading: number;
}

export const [HAS_BALL, DRIBBLES, KICKS] = [1, 2, 4];

const SPOT_WORDS = 9;

/** Bodies in order of their numbers, read in place, since they may be a million. */
export class Spots {
  readonly length: number;
  private readonly words: Uint32Array;
  private readonly reals: Float32Array;

  constructor(buffer = new ArrayBuffer(0), offset = 0) {
    this.words = new Uint32Array(buffer, offset);
    this.reals = new Float32Array(buffer, offset);
    this.length = this.words.length / SPOT_WORDS;
  }

  body(i: number): number {
    return this.words[SPOT_WORDS * i];
  }

  color(i: number): Color {
    return this.words[SPOT_WORDS * i + 1] & 0xffffff;
  }

  figure(i: number): number {
    return this.words[SPOT_WORDS * i + 2] & 255;
  }

  x(i: number): number {
    return this.reals[SPOT_WORDS * i + 3];
  }

  y(i: number): number {
    return this.reals[SPOT_WORDS * i + 4];
  }

  heading(i: number): number {
    return this.reals[SPOT_WORDS * i + 6];
  }

  /** Indexes of Decor.signals. */
  signals(i: number): number[] {
    return [...Array(64).keys()].filter((bit) => (this.words[SPOT_WORDS * i + 7 + (bit >> 5)] >>> bit) & 1);
  }

  /** The lowest of those, or -1. */
  firstSignal(i: number): number {
    const low = this.words[SPOT_WORDS * i + 7];
    const word = low || this.words[SPOT_WORDS * i + 8];
    return word === 0 ? -1 : (low ? 31 : 63) - Math.clz32(word & -word);
  }

  /** Returns -1 for a body that is not there. */
  indexOf(body: number | null): number {
    let i = Math.min(body ?? -1, this.length - 1);
    while (i >= 0 && this.body(i) > (body ?? -1)) i--;
    return i >= 0 && this.body(i) === body ? i : -1;
  }

  sprites(): Sprite[] {
    return Array.from({ length: this.length }, (_, i) => ({
      body: this.body(i),
      color: this.color(i),
      lights: this.words[SPOT_WORDS * i + 1] >>> 24,
      figure: this.figure(i),
      number: this.words[SPOT_WORDS * i + 2] >>> 8,
      place: [this.x(i), this.y(i), this.reals[SPOT_WORDS * i + 5]],
      heading: this.heading(i),
    }));
  }
}

/** Decodes a binary message. Its words are little-endian, and the arrays are views of it. */
export function decodeFrame(buffer: ArrayBuffer): Frame {
  const view = new DataView(buffer);
  let offset = 0;
  const take = (bytes: number): number => {
    offset += bytes;
    return offset - bytes;
  };
  const word = (): number => view.getInt32(take(4), true);
  const real = (): number => view.getFloat64(take(8), true);
  const words = (count: number): Uint32Array => new Uint32Array(buffer, take(4 * count), count);
  const cells = (count: number): Int32Array => new Int32Array(buffer, take(12 * count), 3 * count);
  const list = <T>(item: () => T): T[] => Array.from({ length: word() }, item);
  const counted = <T>(columns: (count: number) => T): T => columns(word());
  const tiles = (count: number): Tiles | null => (count < 0 ? null : { cells: cells(count), colors: words(count) });
  return {
    time: real(),
    rate: real(),
    isWhole: word() !== 0,
    hidden: counted(words),
    shown: counted((count) => ({ bodies: words(count), cells: cells(count), styles: words(count) })),
    painted: counted((count) => ({ bodies: words(count), colors: words(count) })),
    trips: list((): Trip => ({ body: word(), to: [word(), word(), word()], path: word(), start: real(), end: real() })),
    numbers: list(() => ({ body: word(), number: real() })),
    ghosts: counted(tiles),
    obstacles: counted(tiles),
    spots: new Spots(buffer, offset),
  };
}

/** The address of the socket that goes with a page. */
export function socketUrl(page: Location): string {
  return `${page.protocol === "https:" ? "wss" : "ws"}://${page.host}/socket${page.search}`;
}
