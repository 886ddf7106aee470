// A refused value is explained right under its field, whether the page or the world refuses it.
import type { Session } from "../app/session";
import { h } from "./dom";

export type Field = HTMLInputElement | HTMLSelectElement;

/** A value that the user must correct. */
export class FieldError extends Error {
  constructor(
    readonly field: Field,
    message: string,
  ) {
    super(message);
  }
}

export function textField(name: string, value: string, placeholder = ""): HTMLInputElement {
  return h("input", { ariaLabel: name, title: name, value, placeholder, autocomplete: "off" });
}

/** Makes one line of a form. */
export function formLine(name: string, ...children: HTMLElement[]): HTMLElement {
  return h("div", { className: "fields" }, h("span", {}, name), ...children);
}

/** Returns a field's number, or its placeholder's if it is empty. A comma may stand for the decimal point. */
export function readNumber(field: HTMLInputElement): number {
  const text = field.value.trim() || field.placeholder;
  if (text === "") throw new FieldError(field, "Enter a number.");
  if (/^[-+]?[1-9]\d{0,2},\d{3}$/.test(text)) {
    throw new FieldError(
      field,
      `"${text}" could be ${text.replace(",", "")} or ${text.replace(",", ".")}; write which.`,
    );
  }
  const number = Number(text.replace(",", "."));
  if (!Number.isFinite(number)) throw new FieldError(field, `"${text}" is not a number.`);
  return number;
}

/** Returns a field's number, which must be whole and above 0. */
export function readCount(field: HTMLInputElement): number {
  const number = readNumber(field);
  if (!Number.isSafeInteger(number) || number < 1) throw new FieldError(field, "Give a whole number above 0.");
  return number;
}

/**
 * Runs a form's action, and shows a FieldError that it throws. The error stays until its field is
 * edited, or an action of the same panel runs.
 */
export async function submit(field: Field, action: () => Promise<void> | void): Promise<void> {
  clearErrors(field);
  try {
    await action();
  } catch (error) {
    if (!(error instanceof FieldError)) throw error;
    showError(error);
  }
}

/** Gives the world a command. A refusal is thrown as an error of the field. */
export async function commandFrom(field: Field, session: Session, line: string): Promise<void> {
  const refusal = await session.tryCommand(line);
  if (refusal) throw new FieldError(field, refusal);
}

function showError({ field, message }: FieldError): void {
  field.ariaInvalid = "true";
  field.parentElement?.after(h("p", { className: "field-error", role: "status" }, message));
  field.addEventListener("input", () => clearErrors(field), { once: true });
}

function clearErrors(field: Field): void {
  const section = field.closest("section");
  for (const message of section?.querySelectorAll(".field-error") ?? []) message.remove();
  for (const invalid of section?.querySelectorAll("[aria-invalid]") ?? []) invalid.ariaInvalid = null;
}
