import type { Session } from "../app/session";
import type { Settings } from "../protocol";
import { h, panel } from "./dom";

type Field = HTMLInputElement | HTMLSelectElement;

/** A live world's settings, by group. An edit sends that one setting alone, so it undoes nothing that a client has set. */
export function settingsPanel(session: Session): HTMLElement {
  const element = Object.assign(panel("Settings"), { hidden: true });
  const groups = new Map<string, HTMLElement>();
  const fields = new Map<string, Field>();
  const values = new Map<string, string>();

  const add = ({ name, help, choices }: Settings["settings"][0]): Field => {
    const [group, own] = name.split(".");
    const field = choices ? h("select", {}, ...choices.map((choice) => h("option", {}, choice))) : h("input");
    field.ariaLabel = name;
    field.onchange = () => {
      session.send({ type: "command", line: `set ${name} ${field.value}` });
      field.value = values.get(name) ?? ""; // until the world agrees
      field.blur();
    };
    const fold = groups.get(group) ?? element.appendChild(h("details", {}, h("summary", {}, group)));
    fold.append(h("label", { className: "row", title: help }, h("span", {}, own.replaceAll("_", " ")), field));
    groups.set(group, fold);
    fields.set(name, field);
    return field;
  };
  session.on("settings", ({ settings }) => {
    element.hidden = false;
    for (const setting of settings) {
      const field = fields.get(setting.name) ?? add(setting);
      values.set(setting.name, setting.value);
      if (field !== document.activeElement) field.value = setting.value;
    }
  });
  return element;
}
