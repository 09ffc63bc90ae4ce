import { expect, it, onTestFinished } from "vitest";
import { installRelease } from "../release/install.ts";
import { ALSO_V13, inBrowser, openParty } from "./support/party.ts";
import { Script, chatOf, exportsOf, gatherSeated, shows, watchWords } from "./support/script.ts";
import { expectStacksAgree } from "./support/stacks.ts";
import { run } from "./support/accidents.ts";

inBrowser("the release zip", () => {
  it("plays a round once unpacked, with its fonts, sounds, portraits and compendiums", ALSO_V13, async () => {
    const { dir, remove } = await installRelease();
    onTestFinished(remove);
    const party = await openParty({ painted: true, system: dir });
    const seats = await gatherSeated(party, 1);
    const script = new Script(party, seats);
    await watchWords(seats);
    await script.deal({ hands: ["KS 9S", "10H 6H 8H"], bank: "QC 7C" });
    await expectStacksAgree(party);
    await script.click(seats[1]!, "x-card", "resume");
    await script.close();
    expect(script.game).toMatchObject({ round: 2, seats: [{ chips: 5 }, { chips: 3 }] });

    for (const player of seats) {
      await shows(chatOf(player), player.t("Theme.QC.Label"));
      expect((await exportsOf(player)).html).toContain("data:image/svg+xml");
      await player.press("rules");
      await player.at("rules-page-betting").locator("p").first().waitFor();
      expect(await run(player, `return (await game.packs.get("rien-ne-va-plus.rules-en").getDocuments()).length`)).toBe(
        6,
      );
    }
    expect(party.errors).toEqual([]);
  });
});
