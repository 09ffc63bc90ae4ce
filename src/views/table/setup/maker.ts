import { at } from "../../../engine/cards.ts";
import { seatAt } from "../../../engine/state.ts";
import { type DrawnCard, drawnCard } from "../../character/character.ts";
import { type Button, button } from "../../common/buttons.ts";
import { CARD_BACK, nameOf } from "../../common/labels.ts";
import { type Screen, isShared } from "../../common/screen.ts";
import { castingButton, lastTime } from "../../playset/casting.ts";
import { type SeatForm, seatForm } from "../../character/seat-form.ts";

export interface MakerView {
  /** Whose form it is, on a screen that plays for several. */
  whose: string;
  drawn: DrawnCard | null;
  back: string;
  form: SeatForm;
  sheet: Button | null;
  casting: Button | null;
  lastTime: string[];
}

export function makerView(screen: Screen, seat: number): MakerView {
  const { t, game, story, mySeats } = screen;
  const { character, stage } = seatAt(game, seat);
  const { userName, problem } = at(story.people, seat);
  const named = isShared(screen) || !mySeats.includes(seat);
  return {
    whose: named ? t("Character.Whose", { name: userName || nameOf(story, seat) }) : "",
    drawn: drawnCard(t, story, character, problem),
    back: CARD_BACK,
    form: { ...seatForm(screen, "character", seat), player: null },
    sheet: screen.hasSheet(seat)
      ? button("sheet", t("Character.Sheet"), { type: "sheet", seat }, { look: "link" })
      : null,
    casting: stage === "making" ? castingButton(screen) : null,
    lastTime: lastTime(screen, seat),
  };
}
