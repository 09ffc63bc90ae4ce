import type { Face } from "../../../engine/cards.ts";
import { type Button, localButton } from "../../common/buttons.ts";
import { type CardView, cardView } from "../../common/labels.ts";
import { type Screen, presentSeats } from "../../common/screen.ts";
import { beginButton } from "../../practice/guide.ts";
import { type OptionsView, optionsView } from "./options.ts";
import { type Preview, pickerButton, previewOf } from "../../playset/preview.ts";

/** The cards fanned above the title. */
export const FAN: Face[] = ["JC", "KD", "AS", "QH"];

export interface LobbyView {
  fan: CardView[];
  preview: Preview | null;
  picker: Button | null;
  options: OptionsView;
  /** While nobody else is seated. */
  practice: Button | null;
  guests: Button;
  hosting: boolean;
}

export function lobbyView(screen: Screen): LobbyView {
  const { t, me } = screen;
  return {
    fan: FAN.map((face) => cardView(t, face)),
    preview: previewOf(screen),
    picker: pickerButton(screen),
    options: optionsView(screen, "lobby"),
    practice: presentSeats(screen).every((seat) => seat === screen.mySeat) ? beginButton(screen, "begin") : null,
    guests: localButton("share-screen", t("Guests.Title"), { panel: { name: "guests" } }, { look: "quiet" }),
    hosting: me.isGM && screen.hasAccounts,
  };
}
