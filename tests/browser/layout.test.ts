import { expect, test } from "vitest";
import { GM } from "../../tools/party/party.ts";
import { extremes } from "../../tools/tour/extremes.ts";
import { everyScreen } from "../../tools/tour/script.ts";
import { LONG_NAMES, WORDING } from "../../tools/tour/tour.ts";
import { type Drawing, drawingsOf, measure, resize } from "./support/drawings.ts";
import type { Rules } from "./support/measure.ts";
import { inBrowser, openParty } from "./support/party.ts";

const SCREENS = {
  upright: { width: 390, height: 844 },
  sideways: { width: 844, height: 390 },
  laptop: { width: 1366, height: 768 },
  // What a browser's bars leave of it.
  "low laptop": { width: 1366, height: 640 },
  television: { width: 1920, height: 1080 },
};
type ScreenName = keyof typeof SCREENS;

/** A name on a seat or under a card is whole in that seat's panel, and a note is whole once it is being written. */
const SHORTENED = ".rnvp-seat .rnvp-name, .rnvp-user, .rnvp-pickers, .rnvp-note-line > span, .rnvp-shelf .rnvp-muted";
const LISTS = ".rnvp-panel-body, #rnvp-limits-step:has(#rnvp-suggested), .rnvp-prompt-body:has(.rnvp-baggage)";
/** These hold more words than any screen. The display view turns their pages. */
const LONG_READS = ["long-epilogue", "long-closing"];

/** What each scene is there for. */
const MAIN: Record<string, string[]> = {
  "empty-table": ["#rnvp-practice-begin"],
  playset: ["#rnvp-practice-begin"],
  "lobby-menu": ["#rnvp-language-fr", "#rnvp-language-en", "#rnvp-rules"],
  menu: ["#rnvp-language-fr", "#rnvp-language-en", "#rnvp-rules"],
  betting: ["#rnvp-goal"],
  "tie-first": ["#rnvp-asked", "#rnvp-bank-total", "#rnvp-place-0 .rnvp-score", "#rnvp-place-6 .rnvp-score"],
  lie: ["#rnvp-asked", ".rnvp-recall"],
  "long-confession": ["#rnvp-asked", ".rnvp-recall"],
  closing: ["#rnvp-read-chronicle"],
  "long-closing": ["#rnvp-read-chronicle"],
};

/** The two extra sizes need only the longer language and the fuller dock. */
function isMeasured({ viewer, language }: Drawing, screen: ScreenName): boolean {
  if (viewer === "display") return screen === "television";
  return (screen !== "television" && screen !== "low laptop") || (language === "fr" && viewer === "croupier");
}

function rulesFor({ scene, viewer, html }: Drawing, screen: ScreenName): Rules {
  const roomy = screen === "television" || screen === "laptop";
  const scrolls = !roomy || LONG_READS.includes(scene) ? "*" : viewer === "display" ? "none" : LISTS;
  const main = (MAIN[scene] ?? []).filter((part) => viewer !== "display" || !/practice|chronicle/.test(part));
  const asked = html.includes('id="rnvp-asked"') && !/rnvp-desk|rnvp-long"/.test(html) ? ["#rnvp-asked"] : [];
  return { scrolls, shortened: SHORTENED, inView: [...main, ...asked] };
}

inBrowser("the layout", () => {
  test("cuts off no text and lets none overlap, with seven long names, in each language and on each screen", async () => {
    const party = await openParty({ pictures: true });
    const gm = await party.join(GM, { language: "en" });
    await gm.at("bar").waitFor();
    await gm.page.evaluate("Promise.all([...document.fonts].map((font) => font.load())).then(() => null)");
    const drawings: Drawing[] = [];
    for (const language of ["fr", "en"] as const)
      for (const script of [everyScreen, extremes])
        drawings.push(
          ...(await drawingsOf(script, language, { ...WORDING[language], names: LONG_NAMES }, gm.page.url())),
        );
    expect(LONG_NAMES[0]).toHaveLength(41);
    expect(drawings.map(({ scene }) => scene)).toEqual(expect.arrayContaining(Object.keys(MAIN)));

    const faults = new Map<string, string[]>();
    for (const screen of Object.keys(SCREENS) as ScreenName[]) {
      await resize(gm, SCREENS[screen]);
      for (const drawing of drawings) {
        const { scene, viewer, language, html } = drawing;
        if (!isMeasured(drawing, screen)) continue;
        for (const fault of await measure(gm, html, rulesFor(drawing, screen))) {
          const key = `${screen}: ${fault}`;
          faults.set(key, [...(faults.get(key) ?? []), `${scene} (${viewer}, ${language})`]);
        }
      }
    }
    const report = [...faults].map(([fault, [first, ...more]]) => `${fault}, in ${first} and ${more.length} more`);
    expect(report.join("\n")).toBe("");
  });

  test("is measured by something that sees a clipped line, an overlap and a thing below the fold", async () => {
    const party = await openParty();
    const gm = await party.join(GM);
    await gm.at("bar").waitFor();
    const html = `<div class="rnvp-table"><div>
      <div id="a" style="width: 30px; overflow: hidden; white-space: nowrap">Too long for its box</div>
      <div id="b">Under</div><div id="c" style="margin-top: -1em">Over</div>
      <div id="d" style="height: 30px; overflow: auto"><div id="e" style="margin-top: 90px">Below</div></div></div></div>`;
    expect(await measure(gm, html, { scrolls: "none", shortened: "none", inView: ["#e"] })).toEqual([
      "#a “Too long for its box” is cut off by #a",
      "#d “Below” has to scroll",
      "#b “Under” overlaps #c “Over”",
      "#e is not in view",
    ]);
  });
});
