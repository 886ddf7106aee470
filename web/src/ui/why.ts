import type { Session } from "../app/session";
import type { Story, Why } from "../protocol";
import { h, hiddenPanel, hint } from "./dom";
import * as format from "./format";
import { robotLink, timeLink } from "./log";

/** It is told which cause the pointer is on, as an index, or null for none. */
type CauseHighlighter = (index: number | null) => void;

/** Shows the chain of causes of the selected robot's last change, and its messages, at the picture's time. */
export function whyPanel(session: Session, highlight: CauseHighlighter): HTMLElement {
  const button = h("button", { className: "text" });
  button.onclick = () => session.send({ type: "why", cancel: session.why !== null });
  const waitingNote = hint("");
  const answer = h("div");
  const element = hiddenPanel("Why?", button, waitingNote, answer);

  session.on(["selection", "story", "status", "connection"], () => {
    const { why, status } = session;
    element.hidden = !session.robot;
    button.title = session.hello?.no_rerun || session.offlineReason;
    button.disabled = button.title !== "";
    const label = why ? "Hide" : "Trace its last change";
    if (button.textContent !== label) button.textContent = label;

    waitingNote.hidden = !why || why.story !== null || why.error !== "" || !session.isConnected;
    waitingNote.textContent = status?.is_playing ? "Pause to see the answer." : "Running again, with tracing on…";
  });
  session.on("story", (why) => answer.replaceChildren(...(why ? describeAnswer(session, why, highlight) : [])));
  return element;
}

function describeAnswer(session: Session, { story, error, at }: Why, highlight: CauseHighlighter): HTMLElement[] {
  if (!story) return error ? [hint(error)] : [];
  const eventCount = format.figure(story.causes.length + story.skipped);
  const summary = story.change
    ? `Its last change (${story.change}) by ${format.time(at)} ends this chain of ${eventCount} events:`
    : `It has not changed by ${format.time(at)}.`;
  const messagesTitle = story.earlier > 0 ? `Messages, after ${format.figure(story.earlier)} earlier ones` : "Messages";
  return [hint(summary), causeList(session, story, highlight), h("h3", {}, messagesTitle), messageList(session, story)];
}

function causeList(session: Session, story: Story, highlight: CauseHighlighter): HTMLElement {
  const list = h("ol", { className: "lines chain", ariaLabel: "Causes" });
  for (const [index, { at, id, kind, text }] of story.causes.entries()) {
    if (story.skipped > 0 && index === story.skipped_at) {
      list.append(h("li", {}, `… ${format.figure(story.skipped)} more …`));
    }
    const item = h("li", {}, timeLink(session, at), robotLink(session, id), h("span", {}, `${kind} ${text}`));
    item.onpointerenter = () => highlight(index);
    item.onpointerleave = () => highlight(null);
    list.append(item);
  }
  return list;
}

function messageList(session: Session, { messages }: Story): HTMLElement {
  if (messages.length === 0) return hint("It has sent and got none.");
  const list = h("ol", { className: "lines", ariaLabel: "Messages" });
  for (const { at, is_sent, port, peer, text } of messages) {
    const parts = [timeLink(session, at), is_sent ? "to" : "from", robotLink(session, peer), h("span", {}, text)];
    list.append(h("li", { title: `on port ${port}` }, ...parts));
  }
  return list;
}
