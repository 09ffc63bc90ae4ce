import type { Screen } from "../common/screen.ts";
import { Story, type Telling } from "../../story/gate.ts";
import { type Button, button, localButton } from "../common/buttons.ts";
import { confirmStrike } from "../common/confirmation.ts";

/** For a list of tellings, of this game or an earlier one: note it, or strike what is written on it. */
export const noteButtons =
  (screen: Screen, { gameId }: Story, place: string) =>
  (telling: Telling): Button[] => {
    const { t } = screen;
    const target = { gameId, telling: telling.id };
    if (screen.stop || (screen.mySeat === null && !screen.me.isGM)) return [];
    const strike = localButton(`${place}-strike-${telling.id}`, t("Note.Strike"), { panel: confirmStrike(target) });
    return [
      button(`${place}-note-${telling.id}`, t("Note.Edit"), { type: "writeNote", ...target }),
      ...(telling.note || telling.writing ? [strike] : []),
    ];
  };
