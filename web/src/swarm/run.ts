import type { Session } from "../app/session";
import type { Actions } from "../ui/actions";
import { h, panel } from "../ui/dom";
import { commandFrom, FieldError, formLine, readCount, readNumber, submit, textField } from "../ui/form";

/** Makes the panel that sets the pace, runs for a given length, and restarts. */
export function runPanel(session: Session, actions: Actions): HTMLElement {
  const length = textField("Length", "10");
  const unit = h("select", { ariaLabel: "Unit" }, h("option", {}, "steps"), h("option", {}, "seconds"));
  const isAnimated = h("input", { type: "checkbox", checked: true });

  function run(): void {
    const flat_out = !isAnimated.checked;
    if (unit.value === "steps") {
      session.send({ type: "run", steps: readCount(length), flat_out });
      return;
    }
    const time = readNumber(length);
    if (time <= 0) throw new FieldError(length, "Give a number above 0.");
    session.send({ type: "run", time, flat_out });
  }

  const disabledReason = (): string => session.readOnlyReason;
  const [runButton, restartButton] = actions.buttons([
    { name: "Run so long", label: "Run", disabledReason, run: () => submit(length, run) },
    { name: "Back to the start", label: "Restart", disabledReason, run: () => session.command("restart") },
  ]);
  runButton.classList.add("strong");

  const element = panel(
    "Run",
    formLine("Pace", paceField(session), h("small", {}, "seconds a step")),
    formLine("For", length, unit, runButton),
    formLine("", h("label", {}, isAnimated, h("span", {}, "animated")), restartButton),
  );
  element.hidden = session.hello?.is_recording ?? false;
  return element;
}

function paceField(session: Session): HTMLInputElement {
  const field = textField("Pace", "1");
  const showPaceInForce = (): void => {
    field.value = session.note("pace") ?? "";
  };
  session.on("decor", () => {
    if (field !== document.activeElement) showPaceInForce();
  });

  /** The field goes back to the pace in force, until the world reports the new one. */
  async function change(): Promise<void> {
    const pace = readNumber(field);
    showPaceInForce();
    field.blur();
    await commandFrom(field, session, `pace ${pace}`);
  }
  field.onchange = () => submit(field, change);
  return field;
}
