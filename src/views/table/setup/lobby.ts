import type { Face } from "../../../engine/cards.ts";
import { type Button, localButton } from "../../common/buttons.ts";
import { type CardView, cardView } from "../../common/labels.ts";
import type { Screen } from "../../common/screen.ts";
import { type OptionsView, optionsView } from "./options.ts";
import { type Preview, pickerButton, previewOf } from "../../playset/preview.ts";

/** The cards fanned above the title. */
const FAN: Face[] = ["JC", "KD", "AS", "QH"];

export interface LobbyView {
  fan: CardView[];
  preview: Preview | null;
  picker: Button | null;
  options: OptionsView;
  guests: Button;
  host: Button | null;
}

export function lobbyView(screen: Screen): LobbyView {
  const { t, me } = screen;
  return {
    fan: FAN.map((face) => cardView(t, face)),
    preview: previewOf(screen),
    picker: pickerButton(screen),
    options: optionsView(screen, "lobby"),
    guests: localButton("share-screen", t("Guests.Title"), { panel: { name: "guests" } }, { look: "quiet" }),
    host: me.isGM
      ? localButton("own-tables", t("Tables.Title"), { panel: { name: "croupier" } }, { look: "quiet" })
      : null,
  };
}
