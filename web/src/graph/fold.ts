// A fleet's diagram would have a card for every instance. Folding leaves one card for all the instances of a
// manifest, and one row for each of their topics.
import type { Graph } from "../protocol";

/** A graph to draw. Its topic i stands for the topic sources[i] of the run's own graph, and for any folded with it. */
export interface Diagram {
  graph: Graph;
  sources: number[];
}

export function hasInstances({ nodes }: Graph): boolean {
  return nodes.some(({ group }) => group !== undefined);
}

/** Returns the diagram that shows every instance. */
export function unfold(graph: Graph): Diagram {
  return { graph, sources: [...graph.topics.keys()] };
}

/** Groups the indexes of equal keys, in order of first appearance. groupOf leads from an index to its group. */
function groupIndexes(keys: string[]): { groups: number[][]; groupOf: number[] } {
  const numbers = new Map<string, number>();
  const groups: number[][] = [];
  const groupOf = keys.map((key, index) => {
    const number = numbers.get(key) ?? groups.push([]) - 1;
    numbers.set(key, number);
    groups[number].push(index);
    return number;
  });
  return { groups, groupOf };
}

/** Returns the diagram in which the instances of each manifest are one module. */
export function fold({ nodes, topics }: Graph): Diagram {
  const groupNames = nodes.map(({ name, group }) => group ?? name);
  const cards = groupIndexes(groupNames);

  // The instances of a manifest list their topics in the same order, whatever those are remapped to.
  const topicCounts = nodes.map(() => 0);
  const rows = groupIndexes(
    topics.map(({ publisher }) => {
      topicCounts[publisher] += 1;
      return `${cards.groupOf[publisher]} ${topicCounts[publisher]}`;
    }),
  );

  const foldedNodes = cards.groups.map((members) => {
    const inputs = members.flatMap((node) => nodes[node].inputs ?? []).map((topic) => rows.groupOf[topic]);
    return {
      name: members.length > 1 ? `${groupNames[members[0]]} ×${members.length}` : nodes[members[0]].name,
      summary: nodes[members[0]].summary,
      inputs: [...new Set(inputs)],
    };
  });
  const foldedTopics = rows.groups.map((members) => {
    const { name, publisher } = topics[members[0]];
    const localName = name.slice(name.lastIndexOf("/") + 1);
    const label = members.length > 1 ? `${localName} ×${members.length}` : name;
    return { name: label, publisher: cards.groupOf[publisher] };
  });
  return { graph: { nodes: foldedNodes, topics: foldedTopics }, sources: rows.groups.map((members) => members[0]) };
}
