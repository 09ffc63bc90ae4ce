import { localButton } from "../../../common/buttons.ts";
import type { Screen } from "../../../common/screen.ts";
import { xCardButton } from "../../frame/bar.ts";
import type { MenuGroup } from "../../../common/panel.ts";

export function displayEntries(screen: Screen): MenuGroup {
  const { t, local } = screen;
  if (!local.display) {
    return {
      buttons: [localButton("display", t("Display.Enter"), { display: "room", panel: null })],
      text: t("Display.Hint"),
    };
  }
  const keyed = local.display === "keyed";
  return {
    buttons: [
      localButton("display-leave", t("Display.Leave"), { display: null, panel: null }),
      localButton("display-keyed", t(keyed ? "Display.Room" : "Display.Keyed"), {
        display: keyed ? "room" : "keyed",
        panel: null,
      }),
      { ...xCardButton(screen), look: undefined },
    ],
  };
}
