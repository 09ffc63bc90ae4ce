// The world's games, and what a GM does with them.
import { seatAt } from "../../engine/state.ts";
import { type Save, isUnderWay } from "../../table/save/save.ts";
import { castMember, gameName } from "../chronicle/chronicle.ts";
import { type Button, button, commandButton, localButton } from "../common/buttons.ts";
import type { Panel } from "../common/local.ts";
import { type Say, count, dotted, list, longDate } from "../common/say.ts";
import type { PastGame, Screen } from "../common/screen.ts";
import type { PanelContent } from "../table/panels/panel.ts";
import { type TitleField, titleField } from "./controls.ts";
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

/** What a GM sees once a game has come to the table. */
export const seating = (save: Save | null): Panel | null =>
  save?.story.people.some(({ owner }) => owner.kind === "kept") ? { name: "seats" } : null;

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

/** The seats that a GM holds for people who have not been given them yet. */
export const seatsToGive = ({ story, me, mySeats }: Screen): number[] =>
  me.isGM ? mySeats.filter((seat) => story.people[seat]?.owner.kind === "kept") : [];

interface SeatRow {
  name: string;
  portrait: string;
  about: string;
  choices: Button[];
  give: Button | null;
}

export function seatsPanel(screen: Screen, { chosen }: Opened<"seats">): PanelContent<{ seats: SeatRow[] }> | null {
  const { t, story, game } = screen;
  const seats = seatsToGive(screen).map((seat): SeatRow => {
    const { name, portrait, facts, player } = castMember(t, story, seat);
    const free = screen.users
      .filter(({ id }) => !screen.refusalOf({ type: "handOver", seat, user: id }))
      .sort((a, b) => Number(b.active) - Number(a.active));
    const user = free.find(({ id }) => chosen?.seat === seat && chosen.user === id);
    return {
      name,
      portrait,
      about: dotted(seatAt(game, seat).character && facts, player),
      choices: free.map((one) => {
        const panel = { name: "seats", chosen: { seat, user: one.id } } as const;
        return localButton(`seat-${seat}-for-${one.id}`, one.name, { panel }, { look: "quiet", on: one === user });
      }),
      give: user
        ? commandButton(
            screen,
            "give-seat",
            t("Games.Give", { user: user.name }),
            { type: "handOver", seat, user: user.id },
            { look: "primary" },
          )
        : null,
    };
  });
  return seats.length > 0 ? { title: t("Games.Seats"), body: { seats } } : null;
}
