import { openBrought } from "../../table/save/brought-file.ts";
import { broughtGame } from "../../table/save/game-file.ts";
import { isUnderWay } from "../../table/save/save.ts";
import { publishedChronicle } from "../../views/chronicle/published.ts";
import type { KeepingIntent } from "../../views/common/intent.ts";
import type { Panel } from "../../views/common/local.ts";
import { type Screen, storyById } from "../../views/common/screen.ts";
import { titleDraft } from "../../views/keeping/controls.ts";
import { drafts, dropDraft } from "../applications/page/tab-memory.ts";
import type { Desk } from "../applications/table/desk.ts";
import { outcomeOf, session } from "../connection.ts";
import { deleteGame, exportGame, importBrought, takeUp } from "../data/game-file.ts";
import { chooseFile, saveJson } from "../files.ts";
import { inform, notify, showRefusal } from "../notices.ts";
import { downloadChronicle } from "./download.ts";

/** What a GM sees once a game has come to the table. */
const seating = (): Panel | null => (session()?.save?.head.guests.length ? { name: "seats" } : null);

async function importFile(desk: Desk, { t }: Screen): Promise<void> {
  const file = await chooseFile(desk.window.element.ownerDocument);
  if (!file) return;
  const outcome = await importBrought(await openBrought("game", file, broughtGame));
  if (!outcome.ok) {
    notify(outcome.reason);
    return;
  }
  const { became, gameId, lostPictures } = outcome;
  if (lostPictures) notify(t("Games.LostPictures"));
  if (became === "waiting") {
    desk.set({ panel: { name: "question", what: "takeUp", gameId } });
    return;
  }
  inform(t(`Games.Imported.${became}`));
  if (became === "table") desk.set({ panel: seating() });
}

async function playOn(desk: Desk, gameId: string, asked: boolean): Promise<void> {
  const head = session()?.save?.head;
  if (head && isUnderWay(head) && !asked) {
    desk.set({ panel: { name: "question", what: "takeUp", gameId } });
    return;
  }
  const outcome = await takeUp(gameId);
  if (outcome.ok) desk.set({ panel: seating() });
  else notify(outcome.reason);
}

async function remove(desk: Desk, gameId: string): Promise<void> {
  const outcome = await deleteGame(gameId);
  if (!outcome.ok) notify(outcome.reason);
  desk.set({ panel: { name: "games" } });
}

async function saveTitle(desk: Desk, gameId: string): Promise<void> {
  const title = drafts()[titleDraft(gameId)];
  if (title === undefined) return;
  const refusal = await outcomeOf({ type: "entitle", gameId, title });
  if (refusal) {
    showRefusal(refusal);
    return;
  }
  dropDraft(titleDraft(gameId), title);
  desk.set({});
}

/** What is asked for besides the story counts for this download alone. */
async function download(desk: Desk, screen: Screen, gameId: string, format: "md" | "html" | "json"): Promise<void> {
  const { t, local } = screen;
  const story = storyById(screen, gameId) ?? screen.story;
  desk.set({ withLimits: false, withPlayers: false });
  if (format !== "json") return downloadChronicle(publishedChronicle(t, story, local), story.number, format);
  const text = await exportGame(story.gameId, local);
  saveJson(t("Chronicle.File", { n: story.number }), text);
  if (story.chronicle.withholds) notify(t("Writing.LeftOut"));
}

export function keep(desk: Desk, screen: Screen, intent: KeepingIntent): Promise<void> {
  switch (intent.type) {
    case "download":
      return download(desk, screen, intent.gameId, intent.format);
    case "importGame":
      return importFile(desk, screen);
    case "takeUp":
      return playOn(desk, intent.gameId, intent.asked);
    case "deleteGame":
      return remove(desk, intent.gameId);
    case "saveTitle":
      return saveTitle(desk, intent.gameId);
  }
}
