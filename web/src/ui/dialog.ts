import { buttonRow, h } from "./dom";

/** Asks the user a question. The result is the choice, or null for Cancel. The first choice is the default. */
export function ask<const Choice extends string>(question: string, choices: Choice[]): Promise<Choice | null> {
  const dialog = h("dialog", { className: "question", ariaLabel: "Question" });
  const button = (label: string): HTMLElement =>
    h("button", { className: "text", onclick: () => dialog.close(label) }, label);
  const buttons = [...choices, "Cancel"].map(button);
  buttons[0].classList.add("strong");
  dialog.append(h("p", {}, question), buttonRow(...buttons));
  document.body.append(dialog);
  dialog.showModal();

  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(choices.find((choice) => choice === dialog.returnValue) ?? null);
    };
  });
}
