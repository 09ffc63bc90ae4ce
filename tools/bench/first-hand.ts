import { GM, Party } from "../party/party.ts";
import type { Figures } from "./figures.ts";

/** What a newcomer presses, as each comes on the screen. */
const WAY_IN = ["practice-begin", "bet", "practice-next", "deal"];
const MOST_CLICKS = 10;

/** From the first sight of a new world, at the address that `npm start` prints, to cards on the felt. The page counts. */
export async function measureFirstHand(system: string): Promise<Figures> {
  const party = await Party.open({ system });
  try {
    const { page } = await party.join(GM);
    const clicks = await page.evaluateHandle(
      "(() => { const all = []; addEventListener('click', () => all.push(1), true); return all; })()",
    );
    const control = page.locator(WAY_IN.map((id) => `#rnvp-${id}`).join());
    const cards = page.locator(".rnvp-hand .rnvp-card[data-suit]");
    for (let presses = 0; ; presses++) {
      await control.or(cards).first().waitFor();
      if ((await cards.count()) > 0) break;
      if (presses === MOST_CLICKS) throw new Error("No cards came.");
      const id = await control.first().getAttribute("id");
      await control.first().click();
      await page.locator(`#${id ?? ""}`).waitFor({ state: "detached" });
    }
    if (party.errors.length > 0) throw new Error(party.errors.join("\n"));
    return { clicksToFirstHand: await clicks.evaluate((all: number[]) => all.length) };
  } finally {
    await party.close();
  }
}
