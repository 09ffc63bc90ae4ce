import { endingOf } from "../../engine/state.ts";
import type { Story } from "../../story/gate.ts";
import { roundsPlayed } from "../../story/tellings.ts";
import { type Button, button, localButton } from "../common/buttons.ts";
import type { Panel } from "../common/local.ts";
import { type Screen, storyById } from "../common/screen.ts";
import { type TitleField, titleField } from "./title-field.ts";
import type { PanelContent } from "../common/panel.ts";
import { noteButtons } from "./note-buttons.ts";
import { type Chronicle, castOf, chronicleOf, gameName, gameTitle } from "./chronicle.ts";
import { type Life, lifeOf } from "./life.ts";
import { shortNameOf } from "../common/labels.ts";

/** The panel is drawn again at every move and keystroke, so it shows only so many rounds at a time. */
const ROUNDS_SHOWN = 10;
/** Beside the one being read. The others are under "Past games". */
const GAMES_SHOWN = 3;

function downloadButtons({ t, local, practice }: Screen, gameId: string): Button[] {
  if (practice) return [];
  const { withLimits, withPlayers } = local;
  return [
    ...(["html", "md", "json"] as const).map((format) =>
      button(`download-${format}`, t(`Chronicle.Download.${format}`), { type: "download", gameId, format }),
    ),
    localButton(
      "download-limits",
      t("Chronicle.WithLimits"),
      { withLimits: !withLimits },
      { on: withLimits, look: "switch" },
    ),
    localButton(
      "download-players",
      t("Chronicle.WithPlayers"),
      { withPlayers: !withPlayers },
      { on: withPlayers, look: "switch" },
    ),
  ];
}

function gameButtons(screen: Screen, shown: Story): Button[] {
  const { t, head } = screen;
  const past = screen
    .pastGames()
    .filter(({ card }) => card)
    .filter(({ gameId }, index, all) => gameId === shown.gameId || index >= all.length - GAMES_SHOWN);
  return (past.length > 0 ? [...past, head] : []).map(({ gameId, number }) =>
    localButton(
      `game-${gameId}`,
      t("Chronicle.Game", { n: number }),
      { panel: { name: "chronicle", gameId } },
      { on: gameId === shown.gameId, look: "quiet" },
    ),
  );
}

interface ChroniclePanel {
  title: string;
  field: TitleField | null;
  games: Button[];
  buttons: Button[];
  /** By round, or by one of its characters. */
  ways: Button[];
  rounds: (Chronicle & { pager: { text: string; buttons: Button[] } | null }) | null;
  life: Life | null;
}

function wayButtons({ t }: Screen, story: Story, shown: number | undefined): Button[] {
  const way = (id: string, label: string, seat?: number): Button =>
    localButton(
      `read-by-${id}`,
      label,
      { panel: { name: "chronicle", gameId: story.gameId, seat } },
      { look: "quiet", on: seat === shown },
    );
  const cast = castOf(story.game).map((seat) => way(String(seat), shortNameOf(story, seat), seat));
  return cast.length > 0 ? [way("round", t("Chronicle.ByRound")), ...cast] : [];
}

export function chroniclePanel(
  screen: Screen,
  { gameId, last: wanted = Infinity, seat }: Extract<Panel, { name: "chronicle" }>,
): PanelContent<ChroniclePanel | { waiting: string }> {
  const { t } = screen;
  const title = t("Bar.Chronicle");
  const story = storyById(screen, gameId);
  if (!story) return { title, body: { waiting: t("Games.Unknown") } };
  const round = endingOf(story.game) ? roundsPlayed(story) : story.game.round;
  const last = Math.min(Math.max(wanted, ROUNDS_SHOWN), round);
  const first = Math.max(1, last - ROUNDS_SHOWN + 1);
  const turn = (way: "Earlier" | "Later", to: number, can: boolean): Button =>
    localButton(
      `rounds-${way.toLowerCase()}`,
      t(`Chronicle.${way}`),
      // The latest rounds have no number, so that they follow the game.
      { panel: { name: "chronicle", gameId, ...(to < round && { last: to }) } },
      { look: "quiet", why: can ? null : t("Chronicle.NoMore") },
    );
  const buttons = [turn("Earlier", first - 1, first > 1), turn("Later", last + ROUNDS_SHOWN, last < round)];
  const unnamed = gameName(t, { title: "", number: story.number, playset: story.playset?.title ?? "" });
  const reading = { t, story: story.chronicle, buttonsFor: noteButtons(screen, story, "chronicle") };
  const life = seat !== undefined && castOf(story.game).includes(seat) ? lifeOf(reading, seat) : null;
  const pager = round > ROUNDS_SHOWN ? { text: t("Chronicle.Shown", { first, last, n: round }), buttons } : null;
  return {
    title,
    body: {
      title: gameTitle(t, story),
      field: screen.practice ? null : titleField(screen, gameId, story.title, unnamed),
      games: gameButtons(screen, story),
      buttons: downloadButtons(screen, gameId),
      ways: wayButtons(screen, story, seat),
      life,
      rounds: life ? null : { ...chronicleOf(reading, first, last < round ? last : story.game.round), pager },
    },
  };
}
