// The modules and topics of a run that has a message bus.
import type { Seconds } from "./units";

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
