import { expect, test } from "vitest";
import { filesIn, read } from "../content/files.ts";
import { writeModule } from "../stand-in/module.ts";
import { inBrowser, openParty } from "./support/party.ts";

inBrowser("beside other modules", () => {
  test("a helper named like our data changes neither the table nor a sheet", async () => {
    const names = filesIn("templates", ".hbs").flatMap((file) => read(file).match(/(?<=\{\{)\w+(?=\}\})/g) ?? []);
    expect(names).toContain("label");
    const script = `for (const name of ${JSON.stringify(names)}) Handlebars.registerHelper(name, () => "FOREIGN");`;
    const party = await openParty({ modules: [await writeModule("helpers", { files: { "main.js": script } })] });
    const { page } = await party.join("Gamemaster");
    await page.locator("#rnvp-bar").waitFor();
    await page.evaluate(`Actor.create({ name: "Odile", type: "character" }, { renderSheet: true }).then(() => null)`);
    await expect.poll(() => page.locator(".rnvp-sheet h2").textContent()).toBe("Odile");
    expect(await page.evaluate(`Handlebars.compile("{{label}}")({})`)).toBe("FOREIGN");
    expect(await page.content()).not.toContain("FOREIGN");
    expect(party.errors).toEqual([]);
  });
});
