import { expect, it } from "vitest";
import { GM } from "../../tools/party/party.ts";
import type { Player } from "../../tools/party/player.ts";
import { inBrowser, openParty } from "./support/party.ts";

const run = (player: Player, code: string) => player.page.evaluate(`(async (api) => { ${code} })(game.system.api)`);
const act = (player: Player, move: unknown) => run(player, `return api.act(${JSON.stringify(move)})`);
const macro = (player: Player, lang: string, id: string) =>
  run(
    player,
    `await (await game.packs.get("rien-ne-va-plus.macros-${lang}").getDocument("${id.padEnd(16, "0")}")).execute()`,
  );

inBrowser("the API", () => {
  it("plays a round from two consoles, with each hook heard once on each screen, and runs the shipped macros", async () => {
    const party = await openParty();
    party.rehearse([GM, "Player 1"], (game) => game.begin().rig(["KS", "10S", "2S", "3S", "QH", "8D"], [4]));
    const [gm, player] = await party.gather(1);
    const LISTEN = `globalThis.heard = []; for (const hook of ["phase", "floor", "loan", "stop", "ending"])
      Hooks.on("rnvp." + hook, (data) => heard.push([hook, data.phase ?? data.name ?? data.kind].join(" ")))`;
    for (const one of [gm, player]) await run(one, LISTEN);
    await run(
      gm,
      `for (const name of ["Lumineux", "Sombre"]) await Playlist.create({ name, sounds: [{ name: "A" }] })`,
    );
    await macro(gm, "fr", "rnvpMusic");
    const playing = () => run(gm, "return game.playlists.playing.map(({ name }) => name)");
    const must = async (by: Player, move: object) => {
      await by.seeRevision(party.table.save.head.rev);
      expect(await act(by, move), JSON.stringify(move)).toEqual({ ok: true });
    };

    expect(await act(player, { type: "deal" })).toEqual({ ok: false, reason: "notCroupier" });
    expect(await act(player, { type: "bet", seat: 0, amount: 1 })).toEqual({ ok: false, reason: "notYourSeat" });
    for (const move of [
      undefined,
      { type: "win" },
      { type: "addLine", kind: "line", text: "Spiders" },
      { type: "bet", amount: "2" },
    ])
      expect(await act(player, move)).toEqual({ ok: false, reason: "malformed" });
    await must(player, { type: "borrow" });
    await must(player, { type: "bet", amount: 2 });
    expect(await run(player, "return [api.version, api.table()]")).toMatchObject([
      1,
      {
        phase: "betting",
        round: 1,
        blind: 1,
        seats: [
          { name: "Colette", chips: 4, debts: 0 },
          { chips: 6, debts: 1, bet: 2, mine: true },
        ],
      },
    ]);
    for (const move of [{ type: "bet", amount: 1 }, { type: "deal" }, { type: "stand" }]) await must(gm, move);
    await must(player, { type: "stand" });
    await must(gm, { type: "pick", face: "QH" });
    await expect.poll(playing).toEqual(["Lumineux"]);
    await must(player, { type: "note", text: "The mirror" });
    await must(gm, { type: "spoken" });
    await expect.poll(playing).toEqual(["Sombre"]);

    await macro(player, "en", "rnvpXCard");
    await expect.poll(playing).toEqual([]);
    expect(await run(gm, "return api.table()")).toMatchObject({ stop: "x-card", bank: [], floor: null });
    await must(gm, { type: "resume" });
    await player.seeRevision(party.table.save.head.rev);
    await must(gm, { type: "end" });
    const heard = ["loan Marcel", "phase playing", "phase narration", "floor Colette", "floor Marcel", "stop x-card"];
    for (const one of [gm, player])
      await expect
        .poll(() => run(one, "return heard"))
        .toEqual([...heard, "ending called", "phase epilogue", "floor Colette"]);

    await run(player, `await foundry.applications.instances.get("rnvp-table").close()`);
    await macro(player, "en", "rnvpOpen");
    await player.table.waitFor();
    expect(party.errors).toEqual([]);
  });
});
