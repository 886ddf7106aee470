// Reports that answer one request.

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

export interface File {
  type: "file";
  name: string;
  text: string;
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
