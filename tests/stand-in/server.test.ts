import path from "node:path";
import { ClassicLevel } from "classic-level";
import { io } from "socket.io-client";
import { describe, expect, it, onTestFinished } from "vitest";
import type { Change } from "../../tools/stand-in/common/protocol.ts";
import { startStandIn, type StandIn } from "../../tools/stand-in/server.ts";
import { fixture, serveFixture } from "./fixture.ts";

const CHANNEL = "system.fixture";
const ID = "journal000000001";
const SLOW = { timeout: 15_000 };

async function connect(standIn: StandIn, name: string) {
  const id = standIn.documents("User").find((user) => user.name === name)?._id as string;
  const socket = io(standIn.url, {
    transports: ["websocket"],
    auth: { userId: id },
    forceNew: true,
    reconnectionDelay: 50,
  });
  onTestFinished(() => void socket.close());
  const [changes, messages, activity]: [Change[], unknown[][], unknown[][]] = [[], [], []];
  socket.on("change", (change) => changes.push(change));
  socket.on(CHANNEL, (...values) => messages.push(values));
  socket.on("activity", (...values) => activity.push(values));
  /** Messages keep their order, so after a round trip everything earlier has arrived. */
  const sync = () => socket.emitWithAck("world");
  await sync();
  const write = (documentName: string, action: string, entry: object, more = {}) =>
    new Promise<{ error?: string; change?: Change }>((resolve) =>
      socket.emit("write", { documentName, action, data: [entry], options: { keepId: true }, ...more }, resolve),
    );
  const flag = (flags: object) => write("JournalEntry", "update", { _id: ID, flags });
  return { id, socket, changes, messages, activity, sync, write, flag };
}

/** A GM, a player, and a journal entry that both own. */
async function world(manifest = {}) {
  const standIn = await serveFixture({}, manifest);
  const gm = await connect(standIn, "Gamemaster");
  await gm.write("JournalEntry", "create", { _id: ID, name: "Shared", ownership: { default: 3 }, flags: {} });
  const player = await connect(standIn, "Player 1");
  return { standIn, gm, player, flags: () => standIn.documents("JournalEntry")[0]?.flags };
}

describe("the system socket", () => {
  it("names the sender itself, reaches their other tab and never echoes", async () => {
    const { standIn, gm, player } = await world();
    const otherTab = await connect(standIn, "Player 1");
    player.socket.emit(CHANNEL, { userId: gm.id, cards: new Set([1]) });
    for (const tab of [player, gm, otherTab]) await tab.sync();
    expect(gm.messages).toEqual([[{ userId: gm.id, cards: {} }, player.id]]);
    expect(otherTab.messages).toEqual(gm.messages);
    expect(player.messages).toEqual([]);
  });

  it("relays nothing unless the manifest asks for it", async () => {
    const { gm, player } = await world({ socket: false });
    player.socket.emit(CHANNEL, {});
    for (const tab of [player, gm]) await tab.sync();
    expect(gm.messages).toEqual([]);
  });
});

describe("writes", () => {
  it("refuses a player what only a GM may do", async () => {
    const { standIn, gm, player } = await world();
    await gm.write("Actor", "create", { _id: ID, name: "Owned", ownership: { [player.id]: 3 } });
    await gm.write("Cards", "create", { _id: ID, name: "Seen", ownership: { default: 2 } });
    await gm.write("ChatMessage", "create", { _id: ID, author: gm.id });
    const attempts = [
      ...["Actor", "Cards", "JournalEntry", "RollTable", "Folder", "Setting", "User"].map((name) =>
        player.write(name, "create", { name: "New" }),
      ),
      player.write("Actor", "delete", { _id: ID }),
      player.write("JournalEntry", "update", { _id: ID, ownership: { default: 0 } }),
      player.write("User", "update", { _id: player.id, role: 4 }),
      player.write("ChatMessage", "create", { author: gm.id }),
      player.write("ChatMessage", "update", { _id: ID, content: "Changed" }),
      player.write("Card", "create", { name: "Ace" }, { parent: { documentName: "Cards", id: ID } }),
    ];
    for (const { error } of await Promise.all(attempts)) expect(error).toMatch(/lacks permission/);
    await player.write("Actor", "update", { _id: ID, name: "Renamed" });
    expect(standIn.documents("Actor")).toMatchObject([{ name: "Renamed", _stats: { lastModifiedBy: player.id } }]);
  });

  it("sends every document to every client, whatever its ownership", async () => {
    const { gm, player } = await world();
    await gm.write("Actor", "create", { name: "Secret", ownership: { default: 0 } });
    expect((await player.sync()).documents.Actor).toMatchObject([{ name: "Secret" }]);
  });

  it("merges objects, replaces arrays and stores null", async () => {
    const { gm, player, flags } = await world();
    await gm.flag({ kept: 1, list: [1, 2], inner: { a: 1 }, cleared: { a: 1 } });
    await player.flag({ list: [3], inner: { b: 2 }, cleared: null });
    expect(flags()).toEqual({ kept: 1, list: [3], inner: { a: 1, b: 2 }, cleared: null });
  });

  it("strips scripts, handlers and SVG from HTML", async () => {
    const { standIn, gm } = await world();
    const content = '<p class="a" onclick="x()">Hi<script>x()</script><svg><path/></svg></p>';
    await gm.write("ChatMessage", "create", { content });
    expect(standIn.documents("ChatMessage")[0]?.content).toBe('<p class="a">Hi</p>');
  });

  it("replaces a world document whose id is taken, and refuses an embedded one", async () => {
    const { standIn, gm } = await world();
    const page = () =>
      gm.write("JournalEntryPage", "create", { _id: ID }, { parent: { documentName: "JournalEntry", id: ID } });
    await page();
    expect((await page()).error).toMatch(/already exists/);
    await gm.write("JournalEntry", "create", { _id: ID, name: "Again" });
    expect(standIn.documents("JournalEntry")).toMatchObject([{ name: "Again", pages: [] }]);
  });

  it("keeps the world across a restart", async () => {
    const { standIn, gm, flags } = await world();
    await gm.flag({ saved: true });
    await standIn.restart();
    expect(flags()).toEqual({ saved: true });
  });
});

describe("faults", () => {
  it("sends a dropped user's writes late and never replays what they missed", async () => {
    const { standIn, gm, player, flags } = await world();
    standIn.drop("Player 1");
    await expect.poll(() => player.socket.connected, SLOW).toBe(false);
    const late = player.flag({ last: "player" });
    await gm.flag({ last: "gm" });
    expect(gm.activity.at(-1)).toEqual([player.id, false]);
    standIn.restore("Player 1");
    await late;
    expect(flags()).toEqual({ last: "player" });
    expect(player.changes).toEqual([]);
  });

  it.each([
    ["before", {}, {}],
    ["after", { n: 1 }, { n: 1 }],
    ["late", {}, { n: 1 }],
  ] as const)("cuts a user at a write (%s), which is never answered", async (moment, whileCut, afterwards) => {
    const { standIn, player, flags } = await world();
    let answered = false;
    const cut = standIn.cutAtWrite("Player 1", moment, ({ action }) => action === "update");
    void player.flag({ n: 1 }).then(() => (answered = true));
    await cut;
    expect(flags()).toEqual(whileCut);
    await expect.poll(() => player.socket.connected, SLOW).toBe(false);
    standIn.restore("Player 1");
    await player.sync();
    expect([flags(), answered]).toEqual([afterwards, false]);
  });

  it("keeps a silent user active while nothing passes", async () => {
    const { standIn, gm, player, flags } = await world();
    standIn.silence("Player 1");
    const held = player.flag({ player: 1 });
    await gm.flag({ gm: 1 });
    expect((await gm.sync()).active).toContain(player.id);
    expect([flags(), player.changes]).toEqual([{ gm: 1 }, []]);
    standIn.restore("Player 1");
    await held;
    expect(player.changes).toHaveLength(1);
  });

  it("loses exactly one update, and keeps the order when the latency falls", async () => {
    const { standIn, gm, player } = await world();
    standIn.loseNextUpdate("Player 1", "JournalEntry");
    standIn.setLatency(30);
    standIn.onWrite(({ data }) => standIn.setLatency(JSON.stringify(data).includes('"n":2') ? 0 : 30));
    await Promise.all([1, 2, 3].map((n) => gm.flag({ n })));
    await player.sync();
    expect(player.changes.map(({ data }) => data[0]?.flags)).toEqual([{ n: 2 }, { n: 3 }]);
  });
});

describe("files", () => {
  it("are served under the prefix alone, in their exact case", async () => {
    const { url } = await serveFixture({ prefix: "vtt" });
    const status = async (address: string) => (await fetch(address)).status;
    expect(await status(`${url}/systems/fixture/main.js`)).toBe(200);
    expect(await status(`${url}/systems/fixture/Main.js`)).toBe(404);
    expect(await status(`${url}/systems/fixture/..%2Fdata%2Fworld.json`)).toBe(404);
    expect(await status(`${new URL(url).origin}/systems/fixture/main.js`)).toBe(404);
  });

  it.each([
    [{ documentTypes: { Cards: { deck: {} } } }, /core type "deck"/],
    [{ esmodules: ["absent.js"] }, /absent.js, which is missing/],
    [{ packs: [{ name: "absent", type: "RollTable" }] }, /the pack "absent"/],
  ])("refuses the manifest %j", async (manifest, message) => {
    await expect(startStandIn(await fixture(manifest))).rejects.toThrow(message);
  });

  it("refuses a pack that compiled with a malformed id", async () => {
    const folders = await fixture();
    const pack = new ClassicLevel<string, object>(path.join(folders.system, "packs/tables"), { valueEncoding: "json" });
    await pack.put("!tables!short", { _id: "short", name: "Short", results: [] });
    await pack.close();
    await expect(startStandIn(folders)).rejects.toThrow(/16 letters or digits/);
  });
});
