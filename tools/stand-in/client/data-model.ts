import { asData, type Data } from "../common/data.ts";
import { SchemaField, type Schema } from "./fields.ts";
import { strict, strictInstances } from "./strict.ts";

const schemas = new WeakMap<object, SchemaField>();

/** The `system` of a document with a subtype (wiki, api/DataModel). */
export class TypeDataModel {
  readonly _source: Data;
  readonly parent: unknown;

  constructor(source: Data = {}, { parent }: { parent?: unknown } = {}) {
    this._source = asData(new.target.schema.clean(source));
    this.parent = parent;
    Object.assign(this, structuredClone(this._source));
  }

  static defineSchema(): Schema {
    throw new Error(`${this.name} must define its schema.`);
  }

  static get schema(): SchemaField {
    const schema = schemas.get(this) ?? new SchemaField(this.defineSchema());
    schemas.set(this, schema);
    return schema;
  }

  /** Also receives partial updates (foundryvtt issue 13141). */
  static migrateData(source: Data): Data {
    return source;
  }

  get schema(): SchemaField {
    // TypeScript types `constructor` as a bare Function.
    return (this.constructor as typeof TypeDataModel).schema;
  }

  prepareBaseData(): void {
    // For subclasses.
  }

  prepareDerivedData(): void {
    // For subclasses.
  }

  toObject(): Data {
    return structuredClone(this._source);
  }

  toJSON(): Data {
    return this.toObject();
  }
}
strictInstances(TypeDataModel);

export const actorModels: Record<string, typeof TypeDataModel | undefined> = {};

export const CONFIG = strict("CONFIG", {
  Actor: strict("CONFIG.Actor", { dataModels: actorModels }),
  Dice: strict("CONFIG.Dice", { randomUniform: (): number => Math.random() }),
  /** Core ships English alone, and no source says that a system's languages join it (article "Settings"). */
  supportedLanguages: { en: "English" },
  sounds: strict("CONFIG.sounds", { dice: "sounds/dice.wav" }),
});
