import type { Session } from "../app/session";

import { offline } from "../app/tools";
import type { Story, Why } from "../protocol";
import { h, hint, panel } from "./dom";
import * as format from "./format";
import { robotLink, timeLink } from "./log";

/** The chain of causes of the selected robot's last change, and its messages. */
export function whyPanel(session: Session, point: (cause: number) => void): HTMLElement {
  const button = h("button", { className: "text" });
  button.onclick = () => session.send({ type: "why", cancel: session.why !== null });
  const answer = h("div");
  const element = Object.assign(panel("Why?", button, answer), { hidden: true });

  session.on(["selection", "story", "health"], () => {
    element.hidden = !session.robot;
    button.title = session.hello?.no_rerun || offline(session);
    button.disabled = button.title !== "";
    button.textContent = session.why ? "Hide" : "Trace its last change";
  });
  session.on("story", (why) => answer.replaceChildren(...(why ? account(why) : [])));

  function account({ story, error, at }: Why): HTMLElement[] {
    if (!story) return [hint(error || "Running again, with tracing on…")];
    const events = format.figure(story.causes.length + story.skipped);
    const summary = story.change
      ? `Its last change (${story.change}) ends this chain of ${events} events:`
      : `It has not changed by ${format.time(at)}.`;
    const earlier = story.earlier > 0 ? `, after ${format.figure(story.earlier)} earlier ones` : "";
    return [hint(summary), causes(story), h("h3", {}, `Messages${earlier}`), messages(story)];
  }

  function causes({ causes, skipped, skipped_at }: Story): HTMLElement {
    const items = causes.flatMap(({ at, id, kind, text }, i) => {
      const pointing = { onpointerenter: () => point(i), onpointerleave: () => point(-1) };
      const item = h("li", pointing, timeLink(session, at), robotLink(session, id), h("span", {}, `${kind} ${text}`));
      return skipped > 0 && i === skipped_at ? [h("li", {}, `… ${format.figure(skipped)} more …`), item] : [item];
    });
    return h("ol", { className: "lines chain", ariaLabel: "Causes" }, ...items);
  }

  function messages(story: Story): HTMLElement {
    if (story.messages.length === 0) return hint("It has sent and got none.");
    const items = story.messages.map(({ at, is_sent, port, peer, text }) =>
      h(
        "li",
        { title: `on port ${port}` },
        timeLink(session, at),
        is_sent ? "to" : "from",
        robotLink(session, peer),
        h("span", {}, text),
      ),
    );
    return h("ol", { className: "lines", ariaLabel: "Messages" }, ...items);
  }
  return element;
}
