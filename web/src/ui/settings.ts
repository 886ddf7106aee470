import type { Session } from "../app/session";
import type { Settings } from "../protocol";
import { h, hiddenPanel, staleNote } from "./dom";
import { commandFrom, type Field, FieldError, submit } from "./form";

type Setting = Settings["settings"][number];

/**
 * Shows a live world's settings, by group. An edit sends that setting alone, so it undoes nothing that a
 * client set.
 */
export function settingsPanel(session: Session): HTMLElement {
  const pastNote = staleNote("These are the settings now, not at the time shown.");
  const element = hiddenPanel("Settings", pastNote);
  const groups = new Map<string, HTMLElement>();
  const fields = new Map<string, Field>();
  const valuesInForce = new Map<string, string>();

  function groupNamed(name: string): HTMLElement {
    const group = groups.get(name) ?? element.appendChild(h("details", {}, h("summary", {}, name)));
    groups.set(name, group);
    return group;
  }

  function addField({ name, help, choices }: Setting): Field {
    const [groupName, ownName = groupName] = name.split(".");
    const field = choices ? h("select", {}, ...choices.map((choice) => h("option", {}, choice))) : h("input");
    field.ariaLabel = name;
    field.onchange = () => submit(field, () => change(name, field));
    const caption = h("span", {}, ownName.replaceAll("_", " "));
    groupNamed(groupName).append(h("label", { className: "row", title: help }, caption, field));
    fields.set(name, field);
    return field;
  }

  /** The field goes back to the value in force, until the world reports the new one. */
  async function change(name: string, field: Field): Promise<void> {
    const wanted = field.value.trim();
    const inForce = valuesInForce.get(name) ?? "";
    field.value = inForce;
    field.blur();
    if (wanted === "") throw new FieldError(field, `Enter a value. It stays ${inForce}.`);
    await commandFrom(field, session, `set ${name} ${wanted}`);
  }

  session.on("settings", ({ settings }) => {
    element.hidden = false;
    for (const setting of settings) {
      const field = fields.get(setting.name) ?? addField(setting);
      valuesInForce.set(setting.name, setting.value);
      if (field !== document.activeElement) field.value = setting.value;
    }
  });
  // A seek changes both the status and the time, and either may come first.
  const updatePastNote = (): void => {
    pastNote.hidden = !session.showsPast;
  };
  session.on("status", updatePastNote);
  session.on("frame", updatePastNote);
  return element;
}
