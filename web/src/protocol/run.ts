// Reports about the run as a whole: its state, its figures and its log.
import type { Analysis } from "./overlays";
import type { Stage } from "./stage";
import type { Id, Seconds, Vec } from "./units";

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

/** A live world's present settings, sent whenever they change. The command "set NAME VALUE" changes one. */
export interface Settings {
  type: "settings";
  settings: { name: string; value: string; help: string; choices: string[] | null }[];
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
