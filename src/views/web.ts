// What the web edition puts around the table: its first screen, and the line at its foot.
import type { Button, Extras } from "./common/buttons.ts";
import { type CardView, SYSTEM_PATH, cardView, nameOf } from "./common/labels.ts";
import { LANGUAGES, type Say, dotted, list } from "./common/say.ts";
import type { Screen } from "./common/screen.ts";
import { FAN } from "./table/setup/lobby.ts";
import { isUnderWay } from "../table/save/save.ts";

export type WebIntent = "try" | "play" | "carry-on" | "home" | "keep-file" | `speak-${(typeof LANGUAGES)[number]}`;

const button = (intent: WebIntent, label: string, extras?: Omit<Extras, "on"> & Pick<Button, "pressed">): Button => ({
  id: `rnvp-web-${intent}`,
  label,
  intent: JSON.stringify({ type: intent }),
  ...extras,
});

export interface FrontView {
  fan: CardView[];
  ways: Button[];
  languages: Button[];
}

function whereItStands(screen: Screen): string {
  const { t, game, story } = screen;
  const names = game.seats.flatMap(({ presence }, seat) => (presence === "left" ? [] : nameOf(story, seat)));
  return dotted(game.round > 0 && t("Web.Round", { n: game.round }), list(t, names));
}

/** `screen` is null if the stored game cannot be read. */
export function frontView(t: Say, screen: Screen | null): FrontView {
  const waits = screen !== null && isUnderWay(screen.head);
  const look = (main: boolean): Button["look"] => (main ? "primary" : undefined);
  return {
    fan: FAN.map((face) => cardView(t, face)),
    ways: [
      button("try", t("Practice.Begin"), { detail: t("Practice.About") }),
      button("play", t("Web.Play"), { detail: t("Web.PlayAbout"), look: look(!waits) }),
      button("carry-on", t("Web.CarryOn"), {
        detail: waits ? whereItStands(screen) : t("Web.CarryOnAbout"),
        look: look(waits),
      }),
    ],
    languages: LANGUAGES.map((lang) =>
      button(`speak-${lang}`, t(`Language.${lang}`), {
        lang,
        look: "quiet",
        pressed: lang === t.lang ? "true" : "false",
      }),
    ),
  };
}

export interface FootView {
  /** Why a file is offered now. */
  offer: { text: string; urgent: boolean; file: Button | null } | null;
  home: Button | null;
  licence: string;
}

/** `screen` is the real table, whether or not it is `shown`. */
export function footView(
  t: Say,
  screen: Screen | null,
  shown: "front" | "practice" | "table",
  unstored: boolean,
): FootView {
  const ended = shown === "table" && screen?.game.phase.name === "closing";
  const file = screen && screen.game.round > 0 && screen.stop !== "x-card" ? button("keep-file", t("Web.File")) : null;
  return {
    offer: unstored || ended ? { text: t(unstored ? "Web.Unstored" : "Web.Ended"), urgent: unstored, file } : null,
    home: shown === "table" ? button("home", t("Web.Home"), { look: "link" }) : null,
    licence: `${SYSTEM_PATH}/LICENSE.txt`,
  };
}
