// The templates are compiled by the build, since a page may not evaluate text as code.
import Handlebars from "handlebars/runtime";
import type { PlainKey, Say } from "../../views/common/say.ts";
import type { FootView, FrontView } from "../../views/web.ts";
import type { Pages } from "../../window/base/pages.ts";

/** What each template is given. */
export interface Data extends Pages {
  front: FrontView;
  foot: FootView;
}

const COMPILED = import.meta.glob<TemplateSpecification>(
  ["../../../templates/*/**/*.hbs", "../../../templates/{table,export}.hbs"],
  { eager: true, import: "default" },
);

/** The last thing that a helper is given is Handlebars' own. */
const given = (values: unknown[]): unknown[] => values.slice(0, -1);

const LOGIC = {
  eq: (a: unknown, b: unknown) => a === b,
  ne: (a: unknown, b: unknown) => a !== b,
  lt: (a: number, b: number) => a < b,
  lte: (a: number, b: number) => a <= b,
  gt: (a: number, b: number) => a > b,
  gte: (a: number, b: number) => a >= b,
  not: (a: unknown) => !a,
  and: (...values: unknown[]) => given(values).every(Boolean),
  or: (...values: unknown[]) => given(values).some(Boolean),
};

export type Draw = <Page extends keyof Data>(page: Page, data: Data[Page]) => string;

export function drawingIn(t: Say): Draw {
  const partials = Object.fromEntries(
    Object.entries(COMPILED).map(([path, compiled]) => [
      path.replace(/.*\/(.*)\.hbs/, "rnvp-$1"),
      Handlebars.template(compiled),
    ]),
  );
  // The compiler cannot see inside a template, so a test checks its keys.
  const localize = (key: string, { hash }: { hash: object }): string => t(key.slice("RNVP.".length) as PlainKey, hash);
  const options = { partials, helpers: { ...LOGIC, localize } };
  return (page, data) => partials[`rnvp-${page}`]?.(data, options) ?? "";
}
