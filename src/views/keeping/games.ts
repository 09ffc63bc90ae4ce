// The world's games, and what a GM does with them.
import { isUnderWay } from "../../table/save/save.ts";
import { gameName } from "../chronicle/chronicle.ts";
import { type Button, button, commandButton, localButton } from "../common/buttons.ts";
import type { Panel } from "../common/local.ts";
import { type Say, count, dotted, list, longDate } from "../common/say.ts";
import type { PastGame, Screen } from "../common/screen.ts";
import type { PanelContent } from "../common/panel.ts";
import { type TitleField, titleField } from "../chronicle/title-field.ts";
import { confirmation } from "../common/confirmation.ts";

type Opened<Name> = Extract<Panel, { name: Name }>;

interface GameRow {
  name: string;
  about: string;
  cast: string;
  field: TitleField | null;
  buttons: Button[];
}

/** Asks before a past game takes the place of the one that is under way. */
export const settingAside = (gameId: string): Panel =>
  confirmation("resumeGame", { type: "resumeGame", gameId }, gameId);

export const pastGameName = (t: Say, { card, number }: PastGame): string =>
  gameName(t, card ?? { title: "", number, playset: "" });

function gameRow(screen: Screen, past: PastGame, renaming: boolean): GameRow {
  const { t, me, head } = screen;
  const { gameId, card } = past;
  const name = pastGameName(t, past);
  const open = (id: string, label: string, panel: Panel, on?: boolean): Button =>
    localButton(`${id}-${gameId}`, label, { panel }, { look: "quiet", on });
  const deleting = confirmation("deleteGame", { type: "deleteGame", gameId }, gameId, { name: "games" });
  const remove = open("delete", t("Games.Delete"), deleting);
  if (!card) return { name, about: t("Games.Unreadable"), cast: "", field: null, buttons: me.isGM ? [remove] : [] };
  const { running } = card;
  const resume = isUnderWay(head)
    ? localButton(`take-up-${gameId}`, t("Games.Resume"), { panel: settingAside(gameId) })
    : commandButton(screen, `take-up-${gameId}`, t("Games.Resume"), { type: "resumeGame", gameId });
  const hosts = [
    ...(running ? [resume] : []),
    open("rename", t("Games.Rename"), { name: "games", ...(!renaming && { renaming: gameId }) }, renaming),
    remove,
  ];
  return {
    name,
    about: dotted(longDate(t, card.started), count(t, "Games.Rounds", card.rounds), running && t("Games.Unfinished")),
    cast: list(
      t,
      card.cast.map((one) => one.name),
    ),
    field: renaming ? titleField(screen, gameId, card.title, gameName(t, { ...card, title: "" })) : null,
    buttons: [open("read", t("Games.Read"), { name: "chronicle", gameId }), ...(me.isGM ? hosts : [])],
  };
}

export function gamesPanel(
  screen: Screen,
  { renaming }: Opened<"games">,
): PanelContent<{ buttons: Button[]; games: GameRow[] }> {
  const { t } = screen;
  return {
    title: t("Games.Past"),
    body: {
      buttons: screen.me.isGM ? [button("import-game", t("Games.Import"), { type: "chooseGameFile" })] : [],
      games: screen
        .pastGames()
        .filter(({ deleted }) => !deleted)
        .toReversed()
        .map((past) => gameRow(screen, past, past.gameId === renaming)),
    },
  };
}
