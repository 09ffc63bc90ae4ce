// What is done with a game as a whole.
import { publishedChronicle } from "../../views/chronicle/published.ts";
import { DRAFTS } from "../../views/common/drafts.ts";
import type { KeepingIntent } from "../../views/common/intent.ts";
import { type Screen, storyById } from "../../views/common/screen.ts";
import { settingAside } from "../../views/keeping/games.ts";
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
import { offerSeats } from "./applied.ts";

async function importFile({ games, notices, language: { t } }: Host, desk: Desk): Promise<void> {
  const file = await chooseFile(desk.page);
  if (!file) return;
  const read = await openBrought("game", file, broughtGame);
  if ("fault" in read) {
    notices.warn(fileFaultText(t, read));
    return;
  }
  const outcome = await games.import(read.value, portraitAt);
  if (!("became" in outcome)) {
    notices.warn(notImportedText(t, outcome));
    return;
  }
  const { became, gameId, lostPictures } = outcome;
  if (lostPictures) notices.warn(t("Games.LostPictures"));
  if (became === "waiting") {
    desk.set({ panel: settingAside(gameId) });
    return;
  }
  notices.inform(t(`Games.Imported.${became}`));
  if (became !== "table") return;
  // The list that it was imported from has served, even if the table had that game already.
  if (desk.screen?.local.panel?.name === "games") desk.set({ panel: null });
  offerSeats(desk);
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
  const byCharacter = local.panel?.name === "chronicle" && local.panel.seat !== undefined;
  const story = storyById(screen, gameId);
  if (!story) {
    host.notices.warn(t("Games.Unknown"));
    return;
  }
  const file = `${t("Chronicle.File", { n: story.number })}.${format}`;
  desk.set({ withLimits: false, withPlayers: false });
  if (format !== "json") return downloadChronicle(host, publishedChronicle(t, story, local, byCharacter), file, format);
  const exported = host.games.export(story.gameId, local, (seat) => seatLabel(t, seat));
  if ("refusal" in exported) {
    host.notices.warn(refusalText(t, exported.refusal));
    return;
  }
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
