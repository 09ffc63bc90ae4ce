// Who someone is, when they come to a table that has characters already.
import { type Screen, userAt } from "../common/screen.ts";
import { type Button, button, commandButton, isPending, whyNot } from "../common/buttons.ts";
import { castMember } from "../chronicle/chronicle.ts";
import { at } from "../../engine/cards.ts";
import { nameOf, seatLabel } from "../common/labels.ts";
import { dotted } from "../common/say.ts";
import { ownSeatOf, seatOf } from "../../table/save/save.ts";
import { hasEntered, seatAt } from "../../engine/state.ts";
import { isOpen } from "../../table/commands/declared/seats.ts";
import type { PanelContent } from "../common/panel.ts";

export interface SeatRow {
  name: string;
  portrait: string;
  about: string;
  buttons: Button[];
}

export function seatRow({ t, story }: Screen, seat: number, buttons: Button[], state = ""): SeatRow {
  const { name, portrait, facts } = castMember(t, story, seat);
  const { userName } = at(story.people, seat);
  return {
    name: name || seatLabel(t, seat),
    portrait,
    about: dotted(facts, userName !== name && userName, state),
    buttons,
  };
}

/** The seats that could be this user's: those that were left or kept, and guests'. Their own comes first. */
function candidates(screen: Screen): number[] {
  const { game, story, me } = screen;
  const own = ownSeatOf(screen, me.id);
  const others = story.people.flatMap(({ owner }, seat) => {
    const { presence, character } = seatAt(game, seat);
    if (seat === own || (owner.kind === "guest" && owner.user === me.id)) return [];
    return (presence === "left" ? character !== null : owner.kind !== "account") ? seat : [];
  });
  return own !== null && hasEntered(seatAt(game, own)) ? [own, ...others] : others;
}

/** Someone who has played a character here simply gets it back. */
export function mustAskWho(screen: Screen): boolean {
  const [first] = candidates(screen);
  return first !== undefined && first !== ownSeatOf(screen, screen.me.id);
}

export function newSeatButton(screen: Screen, id: string, label: string, anew: boolean, look?: "primary"): Button {
  const why = whyNot(screen, { type: "sit", actor: null, card: null, character: {} });
  return button(id, label, { type: "takeSeat", anew }, { look, why, pending: isPending(screen, "sit") });
}

function claim(screen: Screen, seat: number): SeatRow {
  const { t, story, me, users } = screen;
  const { owner } = at(story.people, seat);
  const id = `i-am-${seat}`;
  if (owner.kind !== "guest" || isOpen(screen, { user: me.id, users }, seat))
    return seatRow(screen, seat, [commandButton(screen, id, t("Arrival.Me"), { type: "handOver", seat, user: me.id })]);
  const asked = owner.wantedBy === me.id;
  const name = userAt(screen, seat)?.name ?? "";
  const ask = commandButton(screen, id, t(asked ? "Arrival.Withdraw" : "Arrival.Me"), {
    type: "askSeat",
    seat,
    on: !asked,
  });
  return seatRow(screen, seat, [ask], t(asked ? "Arrival.Asked" : "Arrival.AtScreen", { name }));
}

export function arrivalPanel(screen: Screen): PanelContent<{ seats: SeatRow[]; anew: Button }> | null {
  const { t, me } = screen;
  if (seatOf(screen, me.id) !== null) return null;
  const seats = candidates(screen).map((seat) => claim(screen, seat));
  return {
    title: t("Arrival.Title"),
    body: { seats, anew: newSeatButton(screen, "sit-anew", t("Arrival.Anew"), true, "primary") },
  };
}

/** For a guest's screen, when someone says that they are that guest. */
export function seatRequest(screen: Screen): { text: string; buttons: Button[] } | null {
  const { t, story, mySeats, users } = screen;
  for (const seat of mySeats) {
    const { owner } = at(story.people, seat);
    const user = users.find(({ id, active }) => active && owner.kind === "guest" && id === owner.wantedBy);
    if (!user) continue;
    return {
      text: t("Arrival.Request", { user: user.name, name: nameOf(story, seat) }),
      buttons: [
        commandButton(screen, "grant-seat", t("Arrival.Grant"), { type: "handOver", seat, user: user.id }),
        commandButton(screen, "refuse-seat", t("Confirm.No"), { type: "askSeat", seat, on: false }, { look: "quiet" }),
      ],
    };
  }
  return null;
}
