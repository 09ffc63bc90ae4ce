import { afterEach, expect, it, vi } from "vitest";
import { publishedChronicle } from "../../src/views/chronicle/published.ts";
import { downloadChronicle } from "../../src/window/intents/download.ts";
import { sayIn } from "../views/support.ts";
import { NOTHING, deauville, newWorld } from "./support.ts";

afterEach(() => vi.unstubAllGlobals());

class FileReader {
  result = "";
  onloadend = () => undefined;
  readAsDataURL({ type }: Blob) {
    this.result = `data:${type};base64,`;
    this.onloadend();
  }
}

it.each([
  ["worlds/mine/casino.webp", "image/webp", "data:image/webp;base64,"],
  ["worlds/mine/world.json", "application/json", ""],
  ["worlds/mine/world.json?.png", "application/json", ""],
])("a downloaded chronicle holds the backdrop %s only if it is a picture", async (backdrop, type, embedded) => {
  const t = await sayIn("en");
  const { story } = newWorld("home").play({ type: "playset", playset: { ...deauville(), backdrop } });
  vi.stubGlobal("FileReader", FileReader);
  vi.stubGlobal("fetch", () => Promise.resolve(new Response("…", { headers: { "content-type": type } })));
  const draw = vi.fn();
  const host = { language: { t }, assets: { address: String }, templates: { draw }, frame: { download: vi.fn() } };
  await downloadChronicle(host as never, publishedChronicle(t, story, NOTHING), "chronicle", "html");
  expect(draw.mock.lastCall?.[1].backdrop).toBe(embedded);
});
