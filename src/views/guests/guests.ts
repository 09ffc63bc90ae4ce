// People with no account, who play from someone's screen.
import { seatOf } from "../../table/save/save.ts";
import { accountOf } from "../../story/owner.ts";
import { type Button, button, commandButton, isPending, localButton } from "../common/buttons.ts";
import { DRAFTS } from "../common/drafts.ts";
import { nameOf, shortNameOf } from "../common/labels.ts";
import { dotted } from "../common/say.ts";
import { type Screen, isShared } from "../common/screen.ts";
import { mustAskWho, newSeatButton } from "./arrival.ts";
import { seatAt } from "../../engine/state.ts";
import { givesSeats } from "./seats.ts";

export interface GuestsPanel {
  draft: string;
  value: string;
  add: Button;
  /** Each opens its seat's panel. */
  seats: Button[];
  sit: Button | null;
  /** Those who have left, and come back in one click. */
  back: Button[];
}

/** Whether this user could take a seat of their own. */
export const maySit = (screen: Screen): boolean => screen.hasAccounts && seatOf(screen, screen.me.id) === null;

/** Where there are characters that could be theirs, someone who arrives is first asked who they are. */
export function sitButton(screen: Screen, id = "sit"): Button {
  if (!screen.hasAccounts)
    return localButton(
      id,
      screen.t("Guests.Seat"),
      { panel: { name: "guests" } },
      { look: screen.mySeats.length > 0 ? undefined : "primary" },
    );
  const label = screen.t(isShared(screen) ? "Guests.SitToo" : "Dock.Sit");
  const look = isShared(screen) ? undefined : "primary";
  return mustAskWho(screen)
    ? localButton(id, label, { panel: { name: "arrival" } }, { look })
    : newSeatButton(screen, id, label, false, look);
}

export function guestsPanel(screen: Screen): { title: string; body: GuestsPanel } {
  const { t, game, story, drafts, mySeats, me } = screen;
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
    sit: maySit(screen) ? sitButton(screen, "sit-too") : null,
    back: story.people.flatMap(({ owner, userName, name }, seat) => {
      const waits = seatAt(game, seat).presence === "left" && owner.kind !== "account" && dotted(userName, name);
      return waits
        ? commandButton(screen, `guest-back-${seat}`, waits, { type: "handOver", seat, user: me.id, guest: true })
        : [];
    }),
  };
  return { title: t("Guests.Title"), body };
}

/** In a seat's panel: give its player the buttons out of turn, or give a guest's seat to a user. */
export function guestButtons(screen: Screen, seat: number): Button[] {
  const { t, story, users, me } = screen;
  const mine = screen.mySeats.includes(seat) && seat !== screen.seat;
  const lent = screen.hasAccounts && screen.mySeats.includes(seat) && !accountOf(story.people[seat]);
  const takers = lent ? users.filter(({ active }) => active) : [];
  const label = t("Guests.Act", { name: nameOf(story, seat) });
  return [
    ...(mine ? [localButton(`panel-act-${seat}`, label, { acting: seat, panel: null, stake: null })] : []),
    ...takers.map(({ id, name }) =>
      commandButton(screen, `hand-over-${id}`, id === me.id ? t("Guests.Keep") : t("Guests.HandOver", { name }), {
        type: "handOver",
        seat,
        user: id,
      }),
    ),
    ...(givesSeats(screen)
      ? [localButton("panel-seats", t("Games.Seats"), { panel: { name: "seats" } }, { look: "quiet" })]
      : []),
  ];
}

/** Puts a name before words that say "you". While a character is being made, that is its player's. */
export function addressed(screen: Screen, words: string): string {
  const { story, game, seat } = screen;
  if (!words || seat === null || !isShared(screen)) return words;
  const player = game.seats[seat]?.stage === "making" && story.people[seat]?.userName;
  return dotted(player || nameOf(story, seat), words);
}

/** On a shared screen, a button that plays a seat says which. */
export function signed<B extends Button | undefined>(screen: Screen, control: B, seat = screen.seat): B {
  if (!control || seat === null || !isShared(screen)) return control;
  const name = shortNameOf(screen.story, seat);
  return control.label.includes(name)
    ? control
    : { ...control, detail: [name, control.detail].filter(Boolean).join("\n") };
}
