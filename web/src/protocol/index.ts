// The JSON messages between the page and the simulator (internal/services/viewer). Both ship in one
// binary, so the messages have no version.
//
// The page opens a WebSocket at /socket. It sends Requests as JSON text, and gets
// Reports as JSON text and Frames (../frame.ts) as binary. A connection starts from nothing: a hello,
// then a whole frame. It has its own time, cutting plane and selection, which a page that
// reconnects asks for again. Only the run itself, and its speed, are shared among tabs.
import type { Bye, Faults, File, Notice, Reply, Unsaved } from "./answers";
import type { Plots, Topics } from "./bus";
import type { CaptionReport, Flights, OverlayReport, Trails } from "./overlays";
import type { Commands, Hello, Log, Marks, Readings, Settings, Status } from "./run";
import type { Selection, Why } from "./selection";
import type { Decor } from "./stage";

export type * from "./answers";
export type * from "./bus";
export type * from "./overlays";
export type * from "./requests";
export type * from "./run";
export type * from "./selection";
export type * from "./stage";
export type * from "./units";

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
