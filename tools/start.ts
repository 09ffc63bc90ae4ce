import path from "node:path";
import { parseArgs } from "node:util";
import { DIST, ROOT } from "./build/paths.ts";
import { asText } from "./stand-in/common/data.ts";
import { DOCKS, type Host } from "./stand-in/common/host.ts";
import { ROLES } from "./stand-in/common/permissions.ts";

const USAGE = `Usage: npm start -- [options]
  --port N          port to listen on (default 30000; 0 takes a free one)
  --data DIR        folder that keeps the world (default .data)
  --system DIR      load this built system instead of building one
  --module DIR      activate the module in this folder (may be repeated)
  --generation N    act as Foundry 13 or 14 (default 14)
  --prefix PATH     serve under a route prefix
  --cameras SIDE    dock the cameras left (default), right, top or bottom, or turn them off
  --ui-scale N      scale the interface, in percent (default 90)
  --ui-module       restyle every window, as interface modules do
  --latency MS      delay every message, each way`;

const OPTIONS = {
  port: { type: "string", default: "30000" },
  data: { type: "string" },
  system: { type: "string" },
  module: { type: "string", multiple: true },
  generation: { type: "string", default: "14" },
  prefix: { type: "string", default: "" },
  latency: { type: "string", default: "0" },
  cameras: { type: "string", default: "left" },
  "ui-scale": { type: "string", default: "90" },
  "ui-module": { type: "boolean", default: false },
  help: { type: "boolean" },
} as const;

/** npm runs scripts from the project's root, and says in INIT_CWD where the command was typed. */
const fromCaller = (folder: string): string => path.resolve(process.env.INIT_CWD ?? ".", folder);

function wholeNumber(flag: string, text: string, min: number, max: number): number {
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw new Error(`--${flag} takes a whole number from ${min} to ${max}, not "${text}".`);
}

async function main(): Promise<void> {
  const { values } = parseArgs({ options: OPTIONS });
  if (values.help) {
    console.log(USAGE);
    return;
  }
  const port = wholeNumber("port", values.port, 0, 65535);
  const generation = wholeNumber("generation", values.generation, 13, 14) === 13 ? 13 : 14;
  const latency = wholeNumber("latency", values.latency, 0, 60_000);
  const cameras = DOCKS.find((side) => side === values.cameras);
  if (!cameras) throw new Error(`--cameras takes one of ${DOCKS.join(", ")}, not "${values.cameras}".`);
  const uiScale = wholeNumber("ui-scale", values["ui-scale"], 50, 150) / 100;
  const host: Host = { cameras, uiScale, uiModule: values["ui-module"] };
  const { prefix } = values;
  if (!/^[\w/-]*$/.test(prefix)) throw new Error(`--prefix takes letters, digits, "-", "_" and "/", not "${prefix}".`);
  const data = values.data === undefined ? path.join(ROOT, ".data") : fromCaller(values.data);
  const system = values.system === undefined ? DIST : fromCaller(values.system);
  // The bundler and the server take seconds to load, which a mistyped flag or --help need not wait for.
  if (values.system === undefined) await (await import("./build/system.ts")).buildSystem(system);
  const { startStandIn } = await import("./stand-in/server.ts");
  const modules = (values.module ?? []).map(fromCaller);

  const server = await startStandIn({ system, modules, host, data, port, generation, prefix, latency });
  const gm = server.documents("User").find(({ role }) => role === ROLES.GAMEMASTER);
  if (gm) console.log(`Open ${server.url}/game?seat=${asText(gm._id)} and press "Try it alone".`);
  console.log(`Every seat, and the choice of language: ${server.url}/join`);
  console.log(`This is a development stand-in for Foundry v${generation}, not Foundry itself.`);
  console.log(`The world is kept in ${data}. Ctrl+C stops the server.`);
}

function explain(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const code = "code" in error ? String(error.code) : "";
  if (code === "EADDRINUSE") return `That port is already in use. Choose another with --port N.\n(${error.message})`;
  return code.startsWith("ERR_PARSE_ARGS") ? `${error.message}\n\n${USAGE}` : error.message;
}

await main().catch((error: unknown) => {
  console.error(explain(error));
  process.exitCode = 1;
});
