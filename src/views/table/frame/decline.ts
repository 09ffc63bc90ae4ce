// The one control for "not this one", and what it offers.
import type { Screen } from "../../common/screen.ts";
import { type Button, commandButton, localButton, offered } from "../../common/buttons.ts";
import { partOf } from "../../../engine/talk.ts";
import { canPick, isChoosing } from "../../common/choosing.ts";

export function declineButton({ t, local }: Screen, picking: boolean): Button {
  const on = local.declining;
  return localButton(
    "decline",
    t(picking ? "Decline.None" : "Decline.Open"),
    { declining: !on, changing: false },
    { on },
  );
}

export const passButton = (screen: Screen, seat: number): Button =>
  commandButton(screen, "pass", screen.t("Decline.Pass"), { type: "pass", seat });

/** Another question, another card, or no turn at all. Empty unless this screen has asked for them. */
export function declineChoices(screen: Screen): Button[] {
  const { t, game, seat, local, waiting } = screen;
  const part = seat === null ? undefined : partOf(game, seat);
  if (seat === null || part?.status !== "waiting" || !local.declining || waiting) return [];
  const swap = (label: string): Button[] => offered(screen, "swap", label, { type: "swap", seat, prompt: "part" });
  const pass = passButton(screen, seat);
  if (isChoosing(screen)) return [...swap(t("Talk.Elsewhere")), pass];
  if (canPick(screen))
    return [
      ...offered(screen, "reask", t("Talk.Swap"), { type: "reask", seat }),
      localButton("change-theme", t("Talk.Change"), { changing: true }),
      pass,
    ];
  return [...swap(t("Talk.Swap")), pass];
}
