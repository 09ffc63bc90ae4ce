import { parseArgs } from "node:util";
import { DIST_WEB } from "./build/paths.ts";
import { buildWeb, serveWeb } from "./build/web.ts";
import { runCommand } from "./release/command.ts";

await runCommand(async () => {
  const { values } = parseArgs({ options: { port: { type: "string", default: "4173" }, build: { type: "boolean" } } });
  const port = Number(values.port);
  if (!/^\d+$/.test(values.port) || port > 65_535)
    throw new Error(`--port takes a number up to 65535, not "${values.port}".`);
  await buildWeb(DIST_WEB);
  if (values.build) {
    console.log(`The site is in ${DIST_WEB}.`);
    return;
  }
  const { url } = await serveWeb(DIST_WEB, port);
  console.log(`Open ${url} and press "Try it alone". Ctrl+C stops the server.`);
});
