// What is done with a game as a whole.
import { publishedChronicle } from "../../views/chronicle/published.ts";
import { DRAFTS } from "../../views/common/drafts.ts";
import type { KeepingIntent } from "../../views/common/intent.ts";
import { type Screen, storyById } from "../../views/common/screen.ts";
import { seating, settingAside } from "../../views/keeping/games.ts";
import { chooseFile } from "../base/files.ts";
import type { Host } from "../host.ts";
import type { Desk } from "./desk.ts";
import { downloadChronicle } from "./download.ts";
import { openBrought } from "../../table/save/brought-file.ts";
import { broughtGame } from "../../table/save/game-file.ts";
import { fileFaultText } from "../../views/common/file-fault.ts";
import { refusalText, seatLabel } from "../../views/common/labels.ts";
import { portraitAt } from "../../views/common/portraits.ts";
import { notImportedText } from "../../views/keeping/import-fault.ts";

async function importFile({ games, notices, table, language: { t } }: Host, desk: Desk): Promise<void> {
  const file = await chooseFile(desk.page);
  if (!file) return;
  const read = await openBrought("game", file, broughtGame);
  if ("fault" in read) return notices.warn(fileFaultText(t, read));
  const outcome = await games.import(read.value, portraitAt);
  if (!("became" in outcome)) return notices.warn(notImportedText(t, outcome));
  const { became, gameId, lostPictures } = outcome;
  if (lostPictures) notices.warn(t("Games.LostPictures"));
  if (became === "waiting") return desk.set({ panel: settingAside(gameId) });
  notices.inform(t(`Games.Imported.${became}`));
  if (became === "table") desk.set({ panel: seating(table.save) });
}

async function saveTitle({ drafts }: Host, desk: Desk, gameId: string): Promise<void> {
  const title = drafts.all[DRAFTS.title(gameId)];
  if (title === undefined || !(await desk.submit({ type: "renameGame", gameId, title }))) return;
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
  const story = storyById(screen, gameId);
  if (!story) return host.notices.warn(t("Games.Unknown"));
  const file = `${t("Chronicle.File", { n: story.number })}.${format}`;
  desk.set({ withLimits: false, withPlayers: false });
  if (format !== "json") return downloadChronicle(host, publishedChronicle(t, story, local), file, format);
  const exported = host.games.export(story.gameId, local, (seat) => seatLabel(t, seat));
  if ("refusal" in exported) return host.notices.warn(refusalText(t, exported.refusal));
  host.frame.download(file, "application/json", exported.text);
  if (story.chronicle.withholds) host.notices.warn(t("Writing.LeftOut"));
}

export function keep(host: Host, desk: Desk, screen: Screen, intent: KeepingIntent): Promise<void> {
  switch (intent.type) {
    case "download":
      return download(host, desk, screen, intent);
    case "chooseGameFile":
      return importFile(host, desk);
    case "saveTitle":
      return saveTitle(host, desk, intent.gameId);
  }
}
