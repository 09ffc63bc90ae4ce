import path from "node:path";
import Handlebars from "handlebars";
import { afterEach, describe, expect, it, vi } from "vitest";
import { templatesLoaded } from "../../src/foundry/templates.ts";
import { ROOT } from "../../tools/build/paths.ts";
import { filesIn, read } from "./files.ts";

const FILES = filesIn("templates", ".hbs").map((file) => path.relative(ROOT, file).replaceAll(path.sep, "/"));
/** Foundry's helpers that the templates may use. */
const knownHelpers = Object.fromEntries(
  "localize eq ne lt lte gt gte and or not".split(" ").map((name) => [name, true]),
);

describe("templates", () => {
  afterEach(() => void vi.unstubAllGlobals());

  it.each(FILES)("%s compiles with Foundry's helpers alone", (file) => {
    expect(() => Handlebars.precompile(read(file), { knownHelpers, knownHelpersOnly: true })).not.toThrow();
  });

  it("are all loaded, and the partials loaded are the ones that are called", async () => {
    const loaded: string[] = [];
    const partials: string[] = [];
    const handlebars = {
      getTemplate: (file: string) => loaded.push(file),
      loadTemplates(named: Record<string, string>) {
        partials.push(...Object.keys(named));
        loaded.push(...Object.values(named));
      },
    };
    vi.stubGlobal("foundry", { applications: { handlebars } });
    await templatesLoaded();
    const forFoundry = FILES.filter((file) => !file.startsWith("templates/web/"));
    expect(loaded.sort()).toEqual(forFoundry.map((file) => `systems/rien-ne-va-plus/${file}`).sort());

    const called = FILES.map(read).flatMap((source) =>
      (source.match(/(?<=\{\{#?> *)[\w-]+/g) ?? []).filter((name) => !source.includes(`{{#*inline "${name}"}}`)),
    );
    // A panel's template is called by the panel's name.
    expect([...new Set(called)].sort()).toEqual(partials.filter((name) => !/^rnvp-.+-panel$/.test(name)).sort());
  });

  it("escape every value but the export's own styles and the built rules", () => {
    const raw = FILES.flatMap(
      (file) =>
        read(file)
          .match(/\{\{[{&].*?\}\}+/g)
          ?.map((found) => `${file} ${found}`) ?? [],
    );
    expect(raw).toEqual(["templates/export.hbs {{{styles}}}", "templates/table/panels/rules-panel.hbs {{{this}}}"]);
  });
});
