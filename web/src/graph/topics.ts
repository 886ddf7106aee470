import type { Session } from "../app/session";
import type { Graph, Topic } from "../protocol";
import { h, hint, panel, row, update } from "../ui/dom";
import * as format from "../ui/format";

/** The mean so far, in simulated time. */
export function rateOf(topic: Topic | undefined): string {
  if (!topic || topic.count < 2 || topic.at <= 0) return "";
  return `${Number(((topic.count - 1) / topic.at).toPrecision(3))} Hz`;
}

/** Each topic's way, rate and latest values, at the picture's time. */
export function topicsPanel(session: Session, { nodes, topics }: Graph): HTMLElement {
  const parts = topics.map(({ name, publisher }, i) => {
    const readers = nodes.filter(({ inputs }) => inputs?.includes(i)).map((node) => node.name);
    const [rate, values] = [h("span"), h("div")];
    const way = hint(`${nodes[publisher].name} → ${readers.join(", ") || "nobody"}`);
    const summary = h("summary", {}, row(name, rate));
    return { rate, values, element: h("details", { open: topics.length <= 8, ariaLabel: name }, summary, way, values) };
  });
  session.on("topics", (report) => {
    for (const [i, topic] of report.topics.entries()) {
      update(parts[i].rate, [rateOf(topic), `${format.figure(topic.count)} sent`].filter(Boolean).join(" · "));
      update(parts[i].values, ...(topic.fields ?? []).map((field) => row(...field)));
    }
  });
  return Object.assign(panel("Topics", ...parts.map(({ element }) => element)), { className: "topics" });
}
