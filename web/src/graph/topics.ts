import type { Session } from "../app/session";
import type { Graph, Topic } from "../protocol";
import { h, hint, panel, row, update } from "../ui/dom";
import * as format from "../ui/format";

/** With more topics than this, each starts folded. */
const MAX_UNFOLDED_TOPICS = 8;

/** Writes a topic's mean rate so far, in simulated time. It is empty until there are two messages. */
export function meanRate(topic: Topic | undefined): string {
  if (!topic || topic.count < 2 || topic.at <= 0) return "";
  return `${format.significant((topic.count - 1) / topic.at, 3)} Hz`;
}

/** Returns the indexes of the nodes that subscribe to a topic. */
export function subscribersOf({ nodes }: Graph, topic: number): number[] {
  return [...nodes.keys()].filter((node) => nodes[node].inputs?.includes(topic));
}

/** Shows each topic's route, rate and latest values, at the picture's time. */
export function topicsPanel(session: Session, graph: Graph): HTMLElement {
  const element = panel("Topics");
  element.className = "topics";
  const entries = graph.topics.map(({ name, publisher }, index) => {
    const subscribers = subscribersOf(graph, index).map((node) => graph.nodes[node].name);
    const route = hint(`${graph.nodes[publisher].name} → ${subscribers.join(", ") || "nobody"}`);
    const rate = h("span");
    const values = h("div");
    const open = graph.topics.length <= MAX_UNFOLDED_TOPICS;
    element.append(h("details", { open, ariaLabel: name }, h("summary", {}, row(name, rate)), route, values));
    return { rate, values };
  });

  session.on("topics", ({ topics }) => {
    for (const [index, topic] of topics.entries()) {
      const summary = [meanRate(topic), `${format.figure(topic.count)} sent`];
      update(entries[index].rate, summary.filter(Boolean).join(" · "));
      update(entries[index].values, ...(topic.fields ?? []).map(([name, value]) => row(name, value)));
    }
  });
  return element;
}
