// Cleaning casts, clamps, trims and drops unknown keys, all silently; validation comes after (wiki, api/DataModel).
// Defaults are those of the types, common/data/fields.
import { asData, isData, type Data } from "../common/data.ts";
import { onlyOptions } from "./strict.ts";

export class ValidationError extends Error {}

export interface FieldOptions {
  required?: boolean;
  nullable?: boolean;
  initial?: unknown;
  blank?: boolean;
  trim?: boolean;
  choices?: readonly unknown[] | Data;
  min?: number;
  max?: number;
  integer?: boolean;
  validate?: (value: unknown) => unknown;
  label?: string;
  hint?: string;
}

const OPTIONS = "required nullable initial blank trim choices min max integer validate label hint".split(" ");

export abstract class DataField {
  constructor(readonly options: FieldOptions = {}) {
    onlyOptions(new.target.name, options, OPTIONS);
  }

  /** `partial` is for updates, where a missing key means "unchanged". */
  clean(value: unknown, partial = false): unknown {
    if (value === null && this.options.nullable) return null;
    if (value !== undefined && value !== null) return this.cast(value, partial);
    const { initial } = this.options;
    if (initial === undefined) return this.empty();
    return typeof initial === "function" ? Reflect.apply(initial, this, [{}]) : structuredClone(initial);
  }

  check(value: unknown, path: string): void {
    const { required, nullable, choices, validate } = this.options;
    let fault: string | undefined;
    if (value === undefined) fault = required ? "may not be undefined" : undefined;
    else if (value === null) fault = nullable ? undefined : "may not be null";
    else {
      const allowed = isData(choices) ? Object.keys(choices) : choices;
      if (allowed && value !== "" && !allowed.includes(value)) fault = `${JSON.stringify(value)} is not a valid choice`;
      fault ??= this.fault?.(value, path) ?? (validate?.(value) === false ? "is not valid" : undefined);
    }
    if (fault) throw new ValidationError(`${path}: ${fault}`);
  }

  protected empty(): unknown {
    return this.options.required && this.options.nullable ? null : undefined;
  }

  protected abstract cast(value: unknown, partial: boolean): unknown;
  protected fault?(value: unknown, path: string): string | undefined;
}

export class StringField extends DataField {
  constructor(options: FieldOptions = {}) {
    super({ blank: !options.choices, trim: true, ...options });
  }

  protected override empty(): unknown {
    return this.options.required && this.options.blank ? "" : super.empty();
  }

  protected cast(value: unknown): string {
    return this.options.trim ? String(value).trim() : String(value);
  }

  protected override fault(value: unknown): string | undefined {
    return value === "" && !this.options.blank ? "may not be a blank string" : undefined;
  }
}

export class NumberField extends DataField {
  constructor(options: FieldOptions = {}) {
    super({ nullable: !options.choices, ...options });
  }

  protected cast(value: unknown): number | null {
    const { min = -Infinity, max = Infinity, integer, nullable } = this.options;
    if (value === "" && nullable) return null;
    return Math.min(max, Math.max(min, integer ? Math.round(Number(value)) : Number(value)));
  }

  protected override fault(value: unknown): string | undefined {
    return Number.isFinite(value) ? undefined : "must be a finite number";
  }
}

export class BooleanField extends DataField {
  constructor(options: FieldOptions = {}) {
    super({ required: true, initial: false, ...options });
  }

  protected cast(value: unknown): boolean {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }
}

export class ObjectField extends DataField {
  protected override empty(): Data {
    return {};
  }

  protected cast(value: unknown): Data {
    return asData(value);
  }
}

export class ArrayField extends DataField {
  constructor(
    readonly element: DataField,
    options: FieldOptions = {},
  ) {
    super({ required: true, ...options });
  }

  protected override empty(): unknown[] {
    return [];
  }

  /** An update to `list.0.name` arrives as an object, and becomes the whole array. */
  protected cast(value: unknown): unknown[] {
    return (isData(value) ? Object.values(value) : [value].flat()).map((one) => this.element.clean(one));
  }

  protected override fault(value: unknown, path: string): undefined {
    [value].flat().forEach((one, index) => this.element.check(one, `${path}.${index}`));
  }
}

export type Schema = Record<string, DataField>;

export class SchemaField extends DataField {
  constructor(
    readonly fields: Schema,
    options: FieldOptions = {},
  ) {
    super({ required: true, ...options });
  }

  protected override empty(): Data {
    return this.cast({}, false);
  }

  protected cast(value: unknown, partial: boolean): Data {
    const data = asData(value);
    const wanted = Object.entries(this.fields).filter(([key]) => !partial || key in data);
    return Object.fromEntries(wanted.map(([key, field]) => [key, field.clean(data[key], partial)]));
  }

  protected override fault(value: unknown, path: string): undefined {
    for (const [key, field] of Object.entries(this.fields)) field.check(asData(value)[key], `${path}.${key}`);
  }
}
