import { Connection } from "../app/connection";
import type { Session } from "../app/session";
import type { Log } from "../protocol";
import type { Timeline, TimelineMark } from "../ui/timeline";
import { boardOf } from "./referee";

/** The log lines that get a mark, by their beginnings, and the marks' colours. */
const MARK_COLORS = { "goal for blue": "#5b8cff", "goal for yellow": "#ffd500", "foul:": "#ff5c5c" };
const WHOLE_LOG_LINES = 10_000;

/** Marks goals and fouls on the timeline. They are read from the log. */
export function markGoalsAndFouls(session: Session, timeline: Timeline): void {
  const marks = new Map<string, TimelineMark>();
  const addMarks = ({ lines }: Log): void => {
    const countBefore = marks.size;
    for (const { at, text } of lines) {
      const [, color] = Object.entries(MARK_COLORS).find(([start]) => text.startsWith(start)) ?? [];
      if (color) marks.set(`${at} ${text}`, { at, text, color });
    }
    if (marks.size > countBefore) timeline.setMarks("goals and fouls", [...marks.values()]);
  };
  session.on("log", addMarks);

  let readsWholeLog = false;
  session.on("decor", () => {
    if (readsWholeLog || !session.hello?.is_recording || !boardOf(session)) return;
    readsWholeLog = true;
    followWholeLog(addMarks);
  });
}

/** A tab gets the log only up to its own time. So a second connection goes to a recording's end, and stays there. */
function followWholeLog(onLog: (log: Log) => void): void {
  const connection: Connection = new Connection({
    onState: (state) => {
      if (state !== "open") return;
      connection.send({ type: "log", lines: WHOLE_LOG_LINES });
      connection.send({ type: "live" });
    },
    onFrame: () => connection.send({ type: "ack" }),
    onReport: (report) => {
      if (report.type === "log") onLog(report);
    },
  });
  connection.open();
}
