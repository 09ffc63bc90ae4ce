import { asData, isData, type Data } from "../../common/data.ts";
import type { FormOptions } from "./form.ts";
import type { Position, WindowOptions } from "./frame.ts";

type Handler = (event: MouseEvent, target: HTMLElement) => unknown;

export interface Configuration {
  id: string;
  classes: string[];
  tag: keyof HTMLElementTagNameMap;
  window: WindowOptions;
  position: Position;
  actions: Record<string, Handler | undefined>;
  form: FormOptions;
}

/** Objects merge and arrays concatenate. */
export function mergeOptions(base: Data, more: Data): Data {
  const result = { ...base };
  for (const [key, value] of Object.entries(more)) {
    const held = result[key];
    if (Array.isArray(held) && Array.isArray(value)) result[key] = [...new Set([held, value].flat())];
    else result[key] = isData(value) ? mergeOptions(asData(held), value) : value;
  }
  return result;
}
