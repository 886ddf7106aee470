// Reports about the selected robot.
import type { Line } from "./run";
import type { Cell, Color, Id, Seconds } from "./units";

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
