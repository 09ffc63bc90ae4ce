import { problemRuledOut } from "../../../engine/legal.ts";
import { hasEntered, seatAt } from "../../../engine/state.ts";
import { holdsUp, skipMove } from "../../../engine/turns.ts";
import { characterStory } from "../../character/character.ts";
import { type CastMember, castMember } from "../../chronicle/chronicle.ts";
import type { Entry } from "../../chronicle/entries.ts";
import { type Button, button, localButton, offered } from "../../common/buttons.ts";
import { DRAFTS } from "../../common/drafts.ts";
import { nameOf, purse } from "../../common/labels.ts";
import type { PlainKey } from "../../common/say.ts";
import type { Screen } from "../../common/screen.ts";
import { guestButtons } from "../../guests/guests.ts";
import { noteButtons } from "../../chronicle/note-buttons.ts";
import type { PanelContent } from "../../common/panel.ts";
import { type SeatForm, seatForm } from "../../character/seat-form.ts";

interface SeatPanel extends CastMember {
  purse: string;
  entries: Entry[];
  buttons: Button[];
  /** For a character of this screen's. */
  form: SeatForm | null;
  correct: { fields: { field: string; label: string; draft: string; value: string }[]; save: Button } | null;
}

/** What the Croupier can do about a seat that the table is waiting for. */
export function proxyButtons(screen: Screen, place: string, seat: number): Button[] {
  const { t, game } = screen;
  if (!screen.isCroupier || screen.mySeats.includes(seat)) return [];
  const name = nameOf(screen.story, seat);
  const waited = holdsUp(game, seat);
  if (!waited && seatAt(game, seat).presence === "left") return [];
  return [
    localButton(`${place}-act-${seat}`, t("Croupier.ActFor", { name }), { acting: seat, panel: null, stake: null }),
    ...(waited ? offered(screen, `${place}-skip-${seat}`, t("Croupier.Skip", { name }), skipMove(game, seat)) : []),
  ];
}

function correction({ t, game, head, drafts }: Screen, seat: number): SeatPanel["correct"] {
  const fields = (["chips", "debts"] as const).map((field) => {
    const draft = DRAFTS.field(DRAFTS.seat(head.gameId, seat), field);
    const label = t(field === "chips" ? "Chronicle.Chips" : "Chronicle.Debts");
    return { field, label, draft, value: drafts[draft] ?? String(seatAt(game, seat)[field]) };
  });
  return { fields, save: button("correct", t("Croupier.Correct"), { type: "saveCorrection", seat }) };
}

export function seatPanel(screen: Screen, { seat }: { seat: number }): PanelContent<SeatPanel> | null {
  const { t, game, story } = screen;
  const own = game.seats[seat];
  if (!own) return null;
  const mine = screen.mySeats.includes(seat);
  const presence = (id: string, key: PlainKey, to: "here" | "away" | "left"): Button[] =>
    offered(screen, id, t(key), { type: "presence", seat, presence: to });
  const body: SeatPanel = {
    ...castMember(t, story, seat),
    purse: hasEntered(own) ? purse(t, own) : "",
    entries: characterStory({ t, story, buttonsFor: noteButtons(screen, story, "seat") }, seat),
    buttons: [
      ...(screen.hasSheet(seat) ? [button("panel-sheet", t("Character.Sheet"), { type: "sheet", seat })] : []),
      ...(problemRuledOut(game, own)
        ? offered(screen, "new-problem", t("Character.Redraw"), { type: "draw", seat })
        : []),
      ...proxyButtons(screen, "panel", seat),
      ...guestButtons(screen, seat),
      ...(screen.isCroupier ? offered(screen, "give-floor", t("Croupier.GiveFloor"), { type: "floor", seat }) : []),
      ...presence("away", mine ? "Panel.StepAway" : "Panel.MarkAway", "away"),
      ...presence("here", mine ? "Dock.Back" : "Panel.MarkBack", "here"),
      ...presence("leave", mine ? "Panel.Leave" : "Panel.Free", "left"),
    ],
    form: mine ? seatForm(screen, "seat-character", seat) : null,
    correct: screen.isCroupier && hasEntered(own) ? correction(screen, seat) : null,
  };
  return { title: nameOf(story, seat), body };
}
