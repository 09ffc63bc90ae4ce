import { at } from "../../../engine/cards.ts";
import { seatAt } from "../../../engine/state.ts";
import { accountOf } from "../../../story/owner.ts";
import { type CharacterForm, type DrawnCard, characterForm, drawnCard } from "../../character/character.ts";
import { type Button, button } from "../../common/buttons.ts";
import { DRAFTS } from "../../common/drafts.ts";
import { CARD_BACK } from "../../common/labels.ts";
import type { Screen } from "../../common/screen.ts";
import { broughtAlong, castingButton } from "../../playset/casting.ts";

export interface MakerView {
  drawn: DrawnCard | null;
  back: string;
  form: CharacterForm;
  sheet: Button | null;
  /** A guest gets no sheet, so none is promised. */
  sheetToCome: boolean;
  casting: Button;
  brought: ReturnType<typeof broughtAlong>;
}

export function makerView(screen: Screen, seat: number): MakerView {
  const { t, game, story, head, drafts, canBrowse } = screen;
  const form = { place: "character", owner: DRAFTS.seat(head.gameId, seat), drafts, canBrowse };
  return {
    drawn: drawnCard(t, story, seatAt(game, seat).character),
    back: CARD_BACK,
    sheetToCome: !screen.hasSheet(seat) && accountOf(story.people[seat]) !== "",
    casting: castingButton(screen),
    brought: broughtAlong(screen, seat),
    form: characterForm(t, form, at(story.people, seat)),
    sheet: screen.hasSheet(seat)
      ? button("sheet", t("Character.OpenDetails"), { type: "sheet", seat }, { look: "quiet" })
      : null,
  };
}
