import path from "node:path";
import { build } from "vite";

type Entry = "main" | "join";

const bundles: Partial<Record<Entry, Promise<string>>> = {};

/** A page's script, built in memory once per process. */
export function clientBundle(entry: Entry): Promise<string> {
  return (bundles[entry] ??= buildClient(entry));
}

async function buildClient(entry: Entry): Promise<string> {
  const result = await build({
    root: path.join(import.meta.dirname, "../client"),
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    build: {
      write: false,
      minify: false,
      target: "es2023",
      lib: { entry: `${entry}.ts`, formats: ["es"] },
      rolldownOptions: { output: { keepNames: true } },
    },
  });
  const [first] = [result].flat();
  if (!first || !("output" in first)) throw new Error("The stand-in's page could not be built.");
  return first.output[0].code;
}
