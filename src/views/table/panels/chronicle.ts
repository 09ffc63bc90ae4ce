import { type Chronicle, chronicleOf } from "../../chronicle/chronicle.ts";
import { type Button, button, localButton } from "../../common/buttons.ts";
import type { Screen } from "../../common/screen.ts";
import { noteButtons } from "../stage/note-bar.ts";
import type { PanelContent } from "./panel.ts";

export function downloadButtons({ t, local }: Screen, place: string, gameId: string): Button[] {
  const { withLimits, withPlayers } = local;
  return [
    ...(["html", "md"] as const).map((format) =>
      button(`${place}-${format}`, t(`Chronicle.Download.${format}`), { type: "download", gameId, format }),
    ),
    localButton(
      `${place}-limits`,
      t("Chronicle.WithLimits"),
      { withLimits: !withLimits },
      { on: withLimits, look: "switch" },
    ),
    localButton(
      `${place}-players`,
      t("Chronicle.WithPlayers"),
      { withPlayers: !withPlayers },
      { on: withPlayers, look: "switch" },
    ),
  ];
}

export function chroniclePanel(
  screen: Screen,
  { gameId }: { gameId: string },
): PanelContent<Chronicle & { buttons: Button[] }> {
  const { t } = screen;
  const all = [...screen.archives(), screen.story];
  const shown = all.find((story) => story.gameId === gameId) ?? screen.story;
  const games = all.map((one) =>
    localButton(
      `game-${one.gameId}`,
      t("Chronicle.Game", { n: one.number }),
      { panel: { name: "chronicle", gameId: one.gameId } },
      { on: one === shown },
    ),
  );
  return {
    title: t("Bar.Chronicle"),
    body: {
      ...chronicleOf({ t, story: shown.chronicle, buttonsFor: noteButtons(screen, shown, "chronicle") }),
      buttons: [...(games.length > 1 ? games : []), ...downloadButtons(screen, "download", shown.gameId)],
    },
  };
}
