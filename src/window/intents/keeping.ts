// What is done with a game as a whole.
import { isUnderWay } from "../../table/save/save.ts";
import { publishedChronicle } from "../../views/chronicle/published.ts";
import { DRAFTS } from "../../views/common/drafts.ts";
import type { KeepingIntent } from "../../views/common/intent.ts";
import type { Panel } from "../../views/common/local.ts";
import { type Screen, storyById } from "../../views/common/screen.ts";
import { settingAside } from "../../views/keeping/games.ts";
import { chooseFile } from "../base/files.ts";
import type { Host } from "../host.ts";
import type { Desk } from "./desk.ts";
import { downloadChronicle } from "./download.ts";

/** What a GM sees once a game has come to the table. */
const seating = ({ table }: Host): Panel | null =>
  table.save?.story.people.some(({ owner }) => owner.kind === "kept") ? { name: "seats" } : null;

async function importFile(host: Host, desk: Desk): Promise<void> {
  const { notices, language } = host;
  const file = await chooseFile(desk.page);
  if (!file) return;
  const outcome = await host.games.import(file);
  if (!outcome.ok) return notices.warn(outcome.reason);
  const { became, gameId, lostPictures } = outcome;
  if (lostPictures) notices.warn(language.t("Games.LostPictures"));
  if (became === "waiting") return desk.set({ panel: settingAside(gameId) });
  notices.inform(language.t(`Games.Imported.${became}`));
  if (became === "table") desk.set({ panel: seating(host) });
}

async function playOn(host: Host, desk: Desk, gameId: string, asked: boolean): Promise<void> {
  const head = host.table.save?.head;
  if (head && isUnderWay(head) && !asked) return desk.set({ panel: settingAside(gameId) });
  const outcome = await host.games.resume(gameId);
  if (outcome.ok) desk.set({ panel: seating(host) });
  else host.notices.warn(outcome.reason);
}

async function remove(host: Host, desk: Desk, gameId: string): Promise<void> {
  const outcome = await host.games.delete(gameId);
  if (!outcome.ok) host.notices.warn(outcome.reason);
  desk.set({ panel: { name: "games" } });
}

async function saveTitle({ drafts }: Host, desk: Desk, gameId: string): Promise<void> {
  const title = drafts.all[DRAFTS.title(gameId)];
  if (title === undefined || !(await desk.submit({ type: "entitle", gameId, title }))) return;
  drafts.dropSaved(DRAFTS.title(gameId), title);
  desk.set({});
}

/** What is asked for besides the story counts for this download alone. */
async function download(
  host: Host,
  desk: Desk,
  screen: Screen,
  { gameId, format }: Extract<KeepingIntent, { type: "download" }>,
): Promise<void> {
  const { t, local } = screen;
  const story = storyById(screen, gameId) ?? screen.story;
  const file = `${t("Chronicle.File", { n: story.number })}.${format}`;
  desk.set({ withLimits: false, withPlayers: false });
  if (format !== "json") return downloadChronicle(host, publishedChronicle(t, story, local), file, format);
  host.frame.download(file, "application/json", await host.games.export(story.gameId, local));
  if (story.chronicle.withholds) host.notices.warn(t("Writing.LeftOut"));
}

export function keep(host: Host, desk: Desk, screen: Screen, intent: KeepingIntent): Promise<void> {
  switch (intent.type) {
    case "download":
      return download(host, desk, screen, intent);
    case "importGame":
      return importFile(host, desk);
    case "takeUp":
      return playOn(host, desk, intent.gameId, intent.asked);
    case "deleteGame":
      return remove(host, desk, intent.gameId);
    case "saveTitle":
      return saveTitle(host, desk, intent.gameId);
  }
}
