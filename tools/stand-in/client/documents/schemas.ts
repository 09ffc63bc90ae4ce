// The fields of each document that matter here (types, common/documents).
import { asData, asText, isId, type Data } from "../../common/data.ts";
import { EMBEDDED, type DocumentName } from "../../common/protocol.ts";
import { actorModels } from "../data-model.ts";
import {
  ArrayField,
  BooleanField,
  NumberField,
  ObjectField,
  SchemaField,
  StringField,
  ValidationError,
  type Schema,
} from "../fields.ts";
import { checkFieldNames } from "../generations.ts";
import { boot } from "../state.ts";

const text = (initial = ""): StringField => new StringField({ required: true, initial });
const choice = (...choices: string[]): StringField => new StringField({ required: true, choices, initial: choices[0] });
const whole = (initial: number | null): NumberField => new NumberField({ required: true, integer: true, initial });
const optional = (validate?: (value: unknown) => boolean, initial: string | null = null): StringField =>
  new StringField({ nullable: true, initial, validate: (value) => value === "" || validate?.(value) });
const image = (initial: string | null = null): StringField =>
  optional((path) => /\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$/i.test(asText(path)), initial);

const name = new StringField({ required: true, blank: false });
const id = optional(isId);
const object = new ObjectField();
const flag = new BooleanField();
const sort = whole(0);
const base = { _id: id, flags: object, _stats: object };
const listed = { ...base, name, folder: id, sort, ownership: new ObjectField({ initial: { default: 0 } }) };
const face = new SchemaField({ name: text(), text: text(), img: image() });
const size = { width: whole(null), height: whole(null), rotation: whole(0) };

const FIELDS: Record<DocumentName, Schema> = {
  User: {
    ...base,
    name,
    role: new NumberField({ choices: [0, 1, 2, 3, 4], initial: 1 }),
    color: text("#888888"),
    character: id,
    hotbar: object,
  },
  Setting: { ...base, key: name, value: text() },
  Folder: { ...base, name, type: name, folder: id, sort, sorting: choice("a", "m"), color: optional() },
  Actor: { ...listed, type: name, img: image("icons/svg/mystery-man.svg"), system: object },
  Cards: {
    ...listed,
    ...size,
    type: choice("deck", "hand", "pile"),
    description: text(),
    img: image(),
    displayCount: flag,
  },
  Card: {
    ...base,
    ...size,
    name,
    type: choice("base"),
    description: text(),
    suit: text(),
    value: new NumberField({ required: true }),
    back: face,
    faces: new ArrayField(face),
    face: whole(null),
    drawn: flag,
    origin: id,
    sort,
  },
  JournalEntry: listed,
  JournalEntryPage: {
    ...base,
    name,
    type: choice("text"),
    title: new SchemaField({ show: new BooleanField({ initial: true }), level: whole(1) }),
    text: new SchemaField({ content: text(), format: whole(1) }),
    sort,
    ownership: new ObjectField({ initial: { default: -1 } }),
  },
  RollTable: {
    ...listed,
    img: image(),
    description: text(),
    formula: text(),
    replacement: new BooleanField({ initial: true }),
    displayRoll: new BooleanField({ initial: true }),
  },
  TableResult: {
    ...base,
    type: choice("text"),
    name: text(),
    description: text(),
    img: image(),
    weight: whole(1),
    range: new ArrayField(whole(null), { validate: (range) => [range].flat().length === 2 }),
    drawn: flag,
  },
  Macro: {
    ...listed,
    type: choice("chat", "script"),
    author: id,
    img: image(),
    scope: choice("global", "actors", "actor"),
    command: text(),
  },
  Playlist: {
    ...listed,
    description: text(),
    mode: new NumberField({ choices: [-1, 0, 1, 2], initial: 0 }),
    playing: flag,
    fade: whole(null),
  },
  PlaylistSound: {
    ...base,
    name,
    path: optional(),
    playing: flag,
    repeat: flag,
    volume: new NumberField({ min: 0, max: 1, initial: 0.5 }),
    sort,
  },
  ChatMessage: {
    ...base,
    type: choice("base"),
    style: new NumberField({ choices: [0, 1, 2, 3], initial: 0 }),
    author: id,
    timestamp: whole(null),
    content: text(),
    flavor: text(),
    speaker: new SchemaField({ scene: id, actor: id, token: id, alias: new StringField() }),
    whisper: new ArrayField(id),
    blind: flag,
    rolls: new ArrayField(text()),
    sound: optional(),
  },
};

export const fieldNames = (documentName: DocumentName): string[] => Object.keys(FIELDS[documentName]);

function schemaOf(documentName: DocumentName, type: unknown): SchemaField {
  const model = documentName === "Actor" ? actorModels[asText(type)] : undefined;
  const embedded = EMBEDDED[documentName];
  return new SchemaField({
    ...FIELDS[documentName],
    ...(model && { system: model.schema }),
    ...(embedded && { [embedded.field]: new ArrayField(schemaOf(embedded.name, undefined)) }),
  });
}

/** Cleans a whole source or, given the `current` one, an update to it. */
export function clean(documentName: DocumentName, data: Data, current?: Data): Data {
  checkFieldNames(documentName, data);
  const type = current?.type ?? data.type;
  const model = documentName === "Actor" && "system" in data ? actorModels[asText(type)] : undefined;
  const migrated = model ? { ...data, system: model.migrateData(structuredClone(asData(data.system))) } : data;
  return asData(schemaOf(documentName, type).clean(migrated, current !== undefined));
}

export function validate(documentName: DocumentName, source: Data): void {
  // A subtype must be declared in system.json, whatever CONFIG holds.
  if (documentName === "Actor" && !(asText(source.type) in (boot.manifest.documentTypes?.Actor ?? {}))) {
    throw new ValidationError(`Actor.type: "${asText(source.type)}" is not a type that system.json declares`);
  }
  const embedded = EMBEDDED[documentName];
  schemaOf(documentName, source.type).check({ ...(embedded && { [embedded.field]: [] }), ...source }, documentName);
}
