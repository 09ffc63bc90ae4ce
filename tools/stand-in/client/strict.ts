/** Names that the language and libraries look for on any object. */
const PROBES = new Set(["then", "toJSON", "toHTML"]);

export function unmodelled(what: string): never {
  throw new Error(`${what} is not modelled by the stand-in. Check it in Foundry's documentation, then add it.`);
}

const overlooked = new Set<string>();

/** Whether the nearest script on the stack that is not the stand-in's own belongs to a module. */
export const calledByModule = (): boolean => /\/(modules|systems)\//.exec(new Error().stack ?? "")?.[1] === "modules";

/** Modules use more of Foundry than is modelled, and probe for names that it lacks. They get a warning, and go on. */
export function unmodelledForSystem(what: string): void {
  if (!calledByModule()) unmodelled(what);
  if (!overlooked.has(what)) console.warn(`${what} is not modelled by the stand-in, so a module goes without it.`);
  overlooked.add(what);
}

/** Reading a name that `target` lacks throws, where Foundry might have had something else there. */
export function strict<T extends object>(name: string, target: T): T {
  return new Proxy(target, {
    get(object, key, receiver): unknown {
      if (typeof key === "symbol" || key in object || PROBES.has(key)) return Reflect.get(object, key, receiver);
      unmodelledForSystem(`${name}.${key}`);
      return undefined;
    },
  });
}

/** The same for every instance of a base class. The check ends the prototype chain, so known names cost nothing. */
export function strictInstances(base: { name: string; prototype: object }): void {
  Object.setPrototypeOf(base.prototype, strict(base.name, {}));
}

export function onlyOptions(what: string, options: object, known: string[]): void {
  for (const key of Object.keys(options))
    if (!known.includes(key)) unmodelledForSystem(`The option "${key}" of ${what}`);
}
