import { expect, onTestFinished, test, vi } from "vitest";
import { newPlayer } from "../../tools/party/player.ts";
import { sharedBrowser } from "./support/browser.ts";
import { unreachable, violations } from "./support/layout.ts";
import { inBrowser } from "./support/party.ts";
import { hides, shows } from "./support/texts.ts";

async function playerAt(html: string) {
  const player = await newPlayer(await sharedBrowser(), "Ada", {});
  onTestFinished(() => player.page.context().close());
  await player.page.setContent(html);
  return player;
}

inBrowser("the tests' own helpers", () => {
  test("fail when there is nothing to look at, or nothing to look for", async () => {
    const player = await playerAt('<p id="rnvp-here">A night nurse</p>');
    const poll = expect.poll;
    const impatient = vi.spyOn(expect, "poll").mockImplementation((read) => poll(read, { timeout: 1000 }));
    onTestFinished(() => impatient.mockRestore());
    await hides(player.at("here"), "jockey");
    await Promise.all([
      expect(hides(player.at("here"), "jockey", "nurse")).rejects.toThrow(),
      expect(hides(player.at("gone"), "jockey")).rejects.toThrow(),
      expect(shows(player.at("gone"), "")).rejects.toThrow("something to look for"),
      expect(violations(player.page, "#rnvp-here", "#rnvp-gone")).rejects.toThrow("no #rnvp-gone"),
    ]);
    expect(await unreachable(player.page)).toEqual(["no control at all"]);
  });

  test("click a control once, and no other, when the page shifts under the mouse", async () => {
    const player = await playerAt(`<main class="rnvp-table" data-rev="0" onclick="clicks.push(event.target.id)">
      <button id="rnvp-hit" onmousemove="this.parentElement.append(this); this.onmousemove = null">Hit</button>
      <button id="rnvp-stand">Stand</button></main><script>clicks = []</script>`);
    await player.press("hit");
    expect(await player.page.evaluate("clicks")).toEqual(["rnvp-hit"]);
  });

  test("open the menu for a control that is kept there", async () => {
    const player = await playerAt(`<main class="rnvp-table" data-rev="0">
      <button id="rnvp-menu" onclick="this.after(kept.content)">Menu</button>
      <template id="kept"><button id="rnvp-break" onclick="this.parentElement.dataset.rev++">Break</button></template></main>`);
    await player.click("break");
    expect(await player.revision()).toBe(1);
  });
});
