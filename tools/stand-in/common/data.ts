export type Data = Record<string, unknown>;

export function isData(value: unknown): value is Data {
  return typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

export const asData = (value: unknown): Data => (isData(value) ? value : {});
export const asList = (value: unknown): Data[] => (Array.isArray(value) ? value.filter(isData) : []);
export const asText = (value: unknown): string => (typeof value === "string" ? value : "");

/** What is left of a value once it has crossed the wire. */
export const throughJson = (value: Data): Data => asData(JSON.parse(JSON.stringify(value)));

const ID_LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

export function randomID(length = 16): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(length)), (n) => ID_LETTERS[n % 62]).join("");
}

export const isId = (value: unknown): value is string => typeof value === "string" && /^[A-Za-z0-9]{16}$/.test(value);

export function getProperty(data: unknown, path: string): unknown {
  return path.split(".").reduce((value, key) => asData(value)[key], data);
}

/** Dotted keys become nested objects at every depth (release notes 14.359). */
export function expand(data: Data): Data {
  const result: Data = {};
  for (const [path, raw] of Object.entries(data)) {
    const keys = path.split(".");
    if (keys.includes("__proto__")) continue;
    const last = keys.pop() ?? path;
    const target = keys.reduce<Data>((parent, key) => (parent[key] = asData(parent[key])), result);
    const value = isData(raw) ? expand(raw) : raw;
    const earlier = target[last];
    target[last] = isData(earlier) && isData(value) ? merge(earlier, value) : value;
  }
  return result;
}

/**
 * Objects merge deeply, arrays are replaced whole, null is a value, `-=key` deletes and `==key` replaces
 * (wiki, api/document). Only the changed path is copied, so an update costs its own size and not the document's.
 */
export function merge(target: Data, changes: Data): Data {
  const result = { ...target };
  for (const [key, value] of Object.entries(changes)) {
    if (key.startsWith("-=")) Reflect.deleteProperty(result, key.slice(2));
    else if (key.startsWith("==")) result[key.slice(2)] = value;
    else result[key] = isData(value) ? merge(asData(result[key]), value) : value;
  }
  return result;
}

/** The part of `changes` that `source` does not already hold. */
export function difference(source: Data, changes: Data): Data {
  const result: Data = {};
  for (const [key, value] of Object.entries(changes)) {
    const held = source[key];
    if (key.startsWith("-=")) {
      if (key.slice(2) in source) result[key] = null;
    } else if (isData(value) && isData(held)) {
      const inner = difference(held, value);
      if (Object.keys(inner).length > 0) result[key] = inner;
    } else if (Array.isArray(value) ? JSON.stringify(value) !== JSON.stringify(held) : value !== held) {
      result[key] = value;
    }
  }
  return result;
}

/** Assigning to a document saves nothing (wiki, api/DataModel), so here it throws. Frozen parts are skipped. */
export function freeze<T>(value: T): T {
  if (typeof value === "object" && value !== null && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(freeze);
  }
  return value;
}

export const escapeHTML = (text: string): string => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
