// What everyone sees of the evening's playset before play.
import { textIn } from "../../story/playset.ts";
import { type Button, commandButton, localButton } from "../common/buttons.ts";
import { NO_PORTRAIT, factsOf } from "../common/labels.ts";
import { dotted } from "../common/say.ts";
import type { Screen } from "../common/screen.ts";

export interface Preview {
  title: string;
  pitch: string;
  facts: string[];
  cast: { name: string; portrait: string }[];
}

export function previewOf({ t, story }: Screen): Preview | null {
  const { playset } = story;
  return (
    playset && {
      title: textIn(t.lang, playset.title) || t("Title"),
      pitch: textIn(t.lang, playset.pitch) || t("Lobby.Pitch"),
      facts: factsOf(t, story),
      cast: playset.characters
        .filter(({ card }) => story.problem(card))
        .map(({ name, portrait }) => ({ name: textIn(t.lang, name), portrait: portrait || NO_PORTRAIT })),
    }
  );
}

export function pickerButton({ t, me, story }: Screen): Button | null {
  const label = t(story.playset ? "Playset.Change" : "Playset.Choose");
  return me.isGM ? localButton("choose-playset", label, { panel: { name: "playsets" } }) : null;
}

/** One that the group has taken up, in any language, is no longer offered. */
export function suggestedLimits(screen: Screen): Button[] {
  const { t, story } = screen;
  return (story.playset?.limits ?? []).flatMap(({ kind, text: written }, index) => {
    const wordings = (typeof written === "string" ? [written] : Object.values(written)).map((one) => one.trim());
    const text = textIn(t.lang, written);
    if (!text || story.limits.some((limit) => limit.kind === kind && wordings.includes(limit.text))) return [];
    const label = dotted(t(`Limits.${kind}`), text);
    return commandButton(screen, `suggested-${index}`, label, { type: "addLine", kind, text }, { look: "quiet" });
  });
}
