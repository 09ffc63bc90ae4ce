// People with no account, who play from someone's screen.
import { seatOf } from "../../table/save/save.ts";
import { BLANK_CHARACTER } from "../../story/evening.ts";
import { accountOf } from "../../story/owner.ts";
import { type Button, button, isPending, localButton, offered, whyNot } from "../common/buttons.ts";
import { DRAFTS } from "../common/drafts.ts";
import { nameOf } from "../common/labels.ts";
import { dotted } from "../common/say.ts";
import type { Screen } from "../common/screen.ts";

export interface GuestsPanel {
  draft: string;
  value: string;
  add: Button;
  /** Each opens its seat's panel. */
  seats: Button[];
  sit: Button | null;
}

/** The screen plays for someone besides its user, so it must say for whom. */
export const isShared = ({ mySeats, story }: Screen): boolean => mySeats.some((seat) => !accountOf(story.people[seat]));

export const hasOwnSeat = (screen: Screen): boolean => seatOf(screen, screen.me.id) !== null;

export function sitButton(screen: Screen, id = "sit"): Button {
  const why = whyNot(screen, { type: "sit", actor: null, card: null, character: BLANK_CHARACTER });
  const pending = isPending(screen, "sit");
  const label = screen.t(isShared(screen) ? "Guests.SitToo" : "Dock.Sit");
  return button(id, label, { type: "takeSeat" }, { look: isShared(screen) ? undefined : "primary", why, pending });
}

export function guestsPanel(screen: Screen): { title: string; body: GuestsPanel } {
  const { t, story, drafts, mySeats } = screen;
  const pending = isPending(screen, "seatGuest");
  const seats = mySeats.map((seat) => {
    const { name, userName } = story.people[seat] ?? {};
    return localButton(`guest-${seat}`, dotted(userName, name), { panel: { name: "seat", seat } }, { look: "quiet" });
  });
  const body = {
    draft: DRAFTS.guest(screen.head.gameId),
    value: drafts[DRAFTS.guest(screen.head.gameId)] ?? "",
    add: button("seat-guest", t("Guests.Add"), { type: "saveGuest" }, { look: "primary", pending }),
    seats,
    sit: hasOwnSeat(screen) ? null : sitButton(screen, "sit-too"),
  };
  return { title: t("Guests.Title"), body };
}

/** In a seat's panel: give its player the buttons out of turn, or give a guest's seat to a user who has none. */
export function guestButtons(screen: Screen, seat: number): Button[] {
  const { t, story, users, me } = screen;
  const mine = screen.mySeats.includes(seat) && seat !== screen.seat;
  const label = t("Guests.Act", { name: nameOf(story, seat) });
  return [
    ...(mine ? [localButton(`panel-act-${seat}`, label, { acting: seat, panel: null, stake: null })] : []),
    ...users
      .filter(({ id, active }) => active && !accountOf(story.people[seat]) && seatOf(screen, id) === null)
      .flatMap(({ id, name }) =>
        offered(screen, `hand-over-${id}`, id === me.id ? t("Guests.Keep") : t("Guests.HandOver", { name }), {
          type: "handOver",
          seat,
          user: id,
        }),
      ),
  ];
}

/** Puts a name before words that say "you". While a character is being made, that is its player's. */
export function addressed(screen: Screen, words: string): string {
  const { story, game, seat } = screen;
  if (!words || seat === null || !isShared(screen)) return words;
  const player = game.seats[seat]?.stage === "making" && story.people[seat]?.userName;
  return dotted(player || nameOf(story, seat), words);
}

/** A button that plays a seat says which. */
export function signed(screen: Screen, control: Button | undefined): Button | undefined {
  const { story, seat } = screen;
  if (!control || control.detail || seat === null || !isShared(screen)) return control;
  return control.intent.includes('"seat":') ? { ...control, detail: nameOf(story, seat) } : control;
}
