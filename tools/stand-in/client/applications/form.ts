import type { Data } from "../../common/data.ts";
import { strict } from "../strict.ts";

export interface FormOptions {
  handler?: (event: Event, form: HTMLFormElement, formData: FormValues) => unknown;
  submitOnChange: boolean;
  closeOnSubmit: boolean;
}

export interface FormValues {
  object: Data;
}

/** A flat object of every named field that is enabled, typed by its input (API, FormDataExtended). */
export function readForm(form: HTMLFormElement): FormValues {
  const object: Data = {};
  for (const field of form.querySelectorAll<HTMLInputElement>("input[name], select[name], textarea[name]")) {
    if (field.matches(":disabled, [readonly]") || (field.type === "radio" && !field.checked)) continue;
    const numeric = ["number", "range"].includes(field.type) || field.dataset.dtype === "Number";
    if (field.type === "checkbox") object[field.name] = field.checked;
    else if (numeric) object[field.name] = field.value === "" ? null : Number(field.value);
    else object[field.name] = field.value;
  }
  return strict("FormDataExtended", { object });
}
