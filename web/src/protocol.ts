// The JSON messages between the page and the simulator (internal/services/viewer). Both ship in one
// binary, so the messages have no version.
//
// The page opens a WebSocket at /socket. It sends Requests as JSON text, and gets
// Reports as JSON text and Frames (frame.ts) as binary. A connection starts from nothing: a hello,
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

/** The text that the program writes on the picture at the tab's time. It is empty while that is being found out. */
export interface CaptionReport {
  type: "caption";
  text: string;
}

export interface Graph {
  /**
   * A node's inputs are indexes into topics, and a topic's publisher is an index into nodes. The instances of one
   * manifest share a group.
   */
  nodes: { name: string; summary: string; inputs: number[] | null; group?: string }[];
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
  /** The points alternate x and y. */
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
  /** Runs for a number of steps, or else of seconds, and pauses. With flat_out it ignores the speed. */
  | { type: "run"; steps?: number; time?: Seconds; flat_out: boolean }
  /** Asks for the Faults of a draft: an environment, or a program to run in one. */
  | { type: "check"; serial: number; text: string; environment: string; is_environment: boolean }
  | { type: "trails"; show: boolean }
  /** Sets how many lines the Log holds. */
  | { type: "log"; lines: number }
  /** Asks for Marks of the lines that begin with any of the prefixes. */
  | { type: "marks"; prefixes: string[] }
  /** Runs a final check that Status offers. */
  | { type: "final_check" }
  /** Asks for what "save" would write, as a File. */
  | { type: "download" }
  | { type: "cut"; cut: Cut | null }
  /** Selects by a frame's body number or by id; with neither, selects nothing. */
  | { type: "select"; body?: number; id?: Id }
  | { type: "flights"; show: boolean }
  | { type: "caption"; show: boolean }
  /** Switches the world's analysis on or off. */
  | { type: "overlay"; show: boolean }
  /**
   * Asks why the selected robot is as it is. The question stays open until it is cancelled or the selection
   * changes.
   */
  | { type: "why"; cancel?: boolean }
  /** Gives the world a command. The tab goes live, and a Reply with the same serial answers. */
  | { type: "command"; serial: number; line: string }
  /** Saves the world as it is at this tab's time. A Notice answers. */
  | { type: "save"; view: View }
  /** Ends the process. If that would drop edits, Unsaved answers instead, unless discard is set. */
  | { type: "quit"; discard?: boolean };

export type Report =
  | Hello
  | Status
  | Readings
  | Commands
  | Log
  | Marks
  | Selection
  | Flights
  | CaptionReport
  | OverlayReport
  | Why
  | Notice
  | Reply
  | Unsaved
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

export interface Faults {
  type: "faults";
  /** The serial of the request that this answers. */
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

/** Where an even sample of the bodies, and the selected one, have been: alternating x and y, back from a snapshot. */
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

/** How some bodies look, in metres. */
export interface BodyShape {
  name: string;
  shape: "ball" | "ssl" | "arrow";
  radius: number;
  height: number;
  /** The distance from the centre to a flat front. */
  front: number;
}

/** A live world's present settings, sent whenever they change. The command "set NAME VALUE" changes one. */
export interface Settings {
  type: "settings";
  settings: { name: string; value: string; help: string; choices: string[] | null }[];
}

export interface Hello {
  type: "hello";
  /** Differs from one process to the next, so that a page that reconnects can tell a new run. */
  run: string;
  stage: Stage;
  /** The corners of a box round the bodies, ghosts and obstacles. */
  bounds: [Vec, Vec];
  is_recording: boolean;
  /** The user passed -f. */
  fullscreen: boolean;
  /** The world can be saved as a file. */
  can_save: boolean;
  /** Why there is no Why, and no program state or flights in the past; empty if there is. */
  no_rerun: string;
  analysis: Analysis | null;
}

/** Comes when it changes, and at least once a second: a longer silence means a stopped process. */
export interface Status {
  type: "status";
  /** The run's title at the tab's time. It follows a live world's settings. */
  title: string;
  /** An idle run goes on after a command. An ended one is a recording, or has reached its time limit. */
  phase: "paused" | "running" | "idle" | "ended" | "failed";
  /** What the program did wrong, if the phase is "failed". */
  failure: string;
  /** The final check of a live run that is idle or has ended. One that would be costly is only offered. */
  check: "none" | "offered" | "running" | "passed" | "failed";
  check_failure: string;
  /** The number of commands from the pages whose work no saved world holds. */
  unsaved_edits: number;
  /** The stretch that can be shown. */
  first: Seconds;
  last: Seconds;
  /** The tab follows the run. */
  is_live: boolean;
  /** The tab's time is moving: space should send "pause". */
  is_playing: boolean;
  speed: number;
  /** How far a run that serves clients in real time is behind, and what a tick has lately cost. */
  backlog_ms: number;
  event_us: number;
}

/** A named figure, or null where there is none. Names are in snake_case. */
export type Figure = [name: string, value: number | null];

export interface Reading {
  at: Seconds;
  /** The world's own figures, such as modules, links, messages and motions. */
  counts: Figure[];
  /** Messages sent, by label. */
  labels: Figure[];
  /** The program's own figures. */
  metrics: Figure[];
}

/** Samples of the whole run's figures, in order of time, whatever the tab's time. There are at most 1,000. */
export interface Readings {
  type: "readings";
  /** The page keeps this many of the readings that it has, and appends the new ones. */
  keep: number;
  readings: Reading[];
}

/** The latest commands of the run, to mark on the timeline. It replaces the list before. */
export interface Commands {
  type: "commands";
  commands: { at: Seconds; line: string }[];
}

/** The chosen log lines of the whole run, whatever the tab's time. There are at most 1,000. */
export interface Marks {
  type: "marks";
  lines: Line[];
}

export interface Line {
  at: Seconds;
  /** It is null for a line that comes from no robot. */
  id: Id | null;
  text: string;
}

/** The last log lines of all robots, up to the tab's time. It replaces the list before. */
export interface Log {
  type: "log";
  lines: Line[];
  /** What lies before the lines: nothing, more that can be asked for, lines not yet read, or lines not kept. */
  earlier: "none" | "more" | "loading" | "dropped";
}

/** Comes when the selection changes, and when the selected robot does. */
export interface Selection {
  type: "selection";
  /** It is null if nothing is selected, or the robot does not exist at the tab's time. */
  robot: Robot | null;
}

export interface Robot {
  body: number;
  id: Id;
  cell: Cell;
  /** In a world with no lattice: x, y, z and heading. */
  pose: [number, number, number, number] | null;
  /** An index into Decor.figures. */
  figure: number;
  /** The line of its program that it ran last, or 0. */
  line: number;
  color: Color;
  number: number | null;
  /** Its last 200 log lines. */
  lines: Line[];
  details: Details | null;
  /** Why details is null: they are being worked out, or cannot be. */
  no_details: string;
  /** The time of the details, if they describe another moment than the picture does. */
  stale_since: Seconds | null;
}

export interface Details {
  facts: Entry[];
  ports: Port[];
  /** The state of the robot's program. */
  state: Entry[];
  actions: Action[];
}

export interface Entry {
  name: string;
  value: string;
  children?: Entry[];
}

export interface Port {
  /** It is negative for a face that is no port. */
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

/** Another way to look at the bodies on a lattice, such as by their loads. */
export interface Analysis {
  name: string;
  /** The page opens with it switched on. */
  is_shown: boolean;
}

/** The latest result of the analysis, while that is switched on. Frames then have its colours. */
export interface OverlayReport {
  type: "overlay";
  overlay: Overlay | null;
  error: string;
  /** The bodies have moved since, and a new result will follow. */
  is_stale: boolean;
}

export interface Overlay {
  marks: Mark[] | null;
  /** The first line is the verdict, and is_alarm says that it is a bad one. */
  lines: string[];
  is_alarm: boolean;
  legend: { color: Color; text: string }[];
}

/** A line with round ends, or a dot, that shows through the bodies. Its radius is in pixels. */
export interface Mark {
  from: Vec;
  to: Vec;
  radius: number;
  color: Color;
}

/** The messages on their way at about the tab's time: an even sample of at most 2,000. */
export interface Flights {
  type: "flights";
  total: number;
  flights: { from: Cell; to: Cell; departs: Seconds; arrives: Seconds }[];
}

/** A report with neither story nor error withdraws the last answer. A new one follows once the picture stands still. */
export interface Why {
  type: "why";
  id: Id;
  at: Seconds;
  story: Story | null;
  error: string;
}

export interface Story {
  /** The last messages that the robot sent and got, oldest first; earlier counts those left out. */
  messages: { at: Seconds; is_sent: boolean; port: number; peer: Id; text: string }[];
  earlier: number;
  /** What its last change was, such as "colour"; empty if there was none. */
  change: string;
  /**
   * What led to that, from the first event on. Of a long chain, skipped events are left out before
   * causes[skipped_at].
   */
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

/** The outcome of a command. At most one of text and error is not empty. */
export interface Reply {
  type: "reply";
  serial: number;
  text: string;
  error: string;
}

/** The answer to a request to quit that would have dropped edits. */
export interface Unsaved {
  type: "unsaved";
  edits: number;
}

/** The process is leaving on purpose, after the last frame. */
export interface Bye {
  type: "bye";
}
