// A GM or the Croupier gives any seat to anyone.
import type { Screen, Viewer } from "../common/screen.ts";
import type { Save } from "../../table/save/save.ts";
import type { Panel } from "../common/local.ts";
import type { PanelContent } from "../common/panel.ts";
import { type SeatRow, seatRow } from "./arrival.ts";
import { seatAt, seatsWhere } from "../../engine/state.ts";
import { accountOf } from "../../story/owner.ts";
import { type Button, commandButton, localButton } from "../common/buttons.ts";

export const givesSeats = ({ hasAccounts, me, isCroupier, story }: Screen): boolean =>
  hasAccounts && (me.isGM || isCroupier) && story.people.length > 0;

/** What a GM sees once a game has come to the table. */
export const seating = (save: Save | null): Panel | null =>
  save?.story.people.some(({ owner }, seat) => owner.kind === "kept" && save.head.game.seats[seat]?.presence !== "left")
    ? { name: "seats" }
    : null;

export function seatsPanel(
  screen: Screen,
  { chosen }: Extract<Panel, { name: "seats" }>,
): PanelContent<{ seats: SeatRow[] }> | null {
  const { t, story, game } = screen;
  if (!givesSeats(screen)) return null;
  const users = screen.users.toSorted((a, b) => Number(b.active) - Number(a.active));
  const seats = seatsWhere(game, ({ presence, character }) => presence !== "left" || character !== null).map((seat) => {
    const holder = accountOf(story.people[seat]);
    const user = users.find(({ id }) => chosen?.seat === seat && chosen.user === id);
    const choices = users.map(({ id, name }) => {
      const panel = { name: "seats", chosen: { seat, user: id } } as const;
      return localButton(`seat-${seat}-for-${id}`, name, { panel }, { look: "quiet", on: id === (user?.id ?? holder) });
    });
    const give = (one: Viewer): Button =>
      commandButton(
        screen,
        "give-seat",
        t("Games.Give", { user: one.name }),
        { type: "handOver", seat, user: one.id },
        { look: "primary" },
      );
    const left = seatAt(game, seat).presence === "left";
    return seatRow(screen, seat, user ? [...choices, give(user)] : choices, left ? t("Seat.left") : "");
  });
  return { title: t("Games.Seats"), body: { seats } };
}
