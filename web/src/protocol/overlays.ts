// Reports of what the user can switch on in the picture.
import type { Cell, Color, Seconds, Vec } from "./units";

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

/** Where an even sample of the bodies, and the selected one, have been: alternating x and y, back from a snapshot. */
export interface Trails {
  type: "trails";
  at: Seconds;
  trails: { body: number; points: number[] | null }[];
}

/** The text that the program writes on the picture at the tab's time. It is empty while that is being found out. */
export interface CaptionReport {
  type: "caption";
  text: string;
}
