// What the page sends.
import type { View } from "./stage";
import type { Id, Seconds, Vec } from "./units";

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

/** Hides each body, ghost and obstacle whose cell's centre p has normal·p > offset. */
export interface Cut {
  normal: Vec;
  offset: number;
}
