import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { io } from "socket.io-client";
import { expect, it, onTestFinished } from "vitest";
import { fixture, serveFixture } from "./fixture.ts";

/** `npm start`, as typed in the folder `from`. */
function start(from: string, ...flags: string[]) {
  const child = spawn(process.execPath, ["--import", "tsx", "tools/start.ts", ...flags], {
    cwd: path.resolve(import.meta.dirname, "../.."),
    env: { ...process.env, INIT_CWD: from },
  });
  onTestFinished(() => void child.kill());
  const run = { child, output: "", closed: once(child, "close") };
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (run.output += text));
  return run;
}

it("prints its address, and saves the world when it is interrupted", async () => {
  const { root, data } = await fixture();
  const saved = async () => JSON.parse(await readFile(path.join(data, "world.json"), "utf8"));
  const run = start(root, "--port", "0", "--system", "system", "--data", "data");
  await expect.poll(() => run.output, { timeout: 60_000 }).toMatch(/http:\/\/127\.0\.0\.1:\d+\/join/);
  const users = (await saved()).User;
  expect(new Set(users.map(({ color }: { color: string }) => color)).size).toBe(8);
  expect(run.output).toContain(`/game?seat=${users[0]._id} `);

  const socket = io(/http:\/\/[\d.:]+/.exec(run.output)?.[0], {
    transports: ["websocket"],
    auth: { userId: users[0]._id },
  });
  await socket.emitWithAck("write", { documentName: "Actor", action: "create", data: [{ name: "Kept" }], options: {} });
  socket.close();
  run.child.kill("SIGINT");
  await run.closed;
  expect((await saved()).Actor).toMatchObject([{ name: "Kept" }]);
});

it("says what is wrong with a flag, a folder or a port", async () => {
  const { root } = await fixture();
  const busy = new URL((await serveFixture()).url).port;
  for (const [flags, message] of [
    [["--prot", "1"], /Unknown option '--prot'[^]*Usage/],
    [["--port", "many"], /--port takes a whole number/],
    [["--system", "nowhere"], /no system\.json in .*nowhere/],
    [["--system", "system", "--module", "nowhere"], /no module\.json in .*nowhere/],
    [["--system", "system", "--data", "data", "--port", busy], /already in use/],
  ] as const) {
    const run = start(root, ...flags);
    expect((await run.closed)[0]).toBe(1);
    expect(run.output).toMatch(message);
  }
});
