import type { Session } from "../app/session";
import type { Timeline } from "../ui/timeline";

/** The log lines that get a mark, by their beginnings, and the marks' colours. */
const MARK_COLORS = { "goal for blue": "#5b8cff", "goal for yellow": "#ffd500", "foul:": "#ff5c5c" };

/** Marks goals and fouls on the timeline. They are read from the log of the whole run. */
export function markGoalsAndFouls(session: Session, timeline: Timeline): void {
  session.on("marks", ({ lines }) => {
    const marks = lines.map(({ at, text }) => {
      const [, color] = Object.entries(MARK_COLORS).find(([start]) => text.startsWith(start)) ?? [];
      return { at, text, color };
    });
    timeline.setMarks("goals and fouls", marks);
  });
  session.send({ type: "marks", prefixes: Object.keys(MARK_COLORS) });
}
