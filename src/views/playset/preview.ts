// What everyone sees of the evening's playset before play.
import { suggestedBy, textIn } from "../../story/playset.ts";
import { type Button, commandButton, localButton } from "../common/buttons.ts";
import { NO_PORTRAIT, factsOf } from "../common/labels.ts";
import { dotted } from "../common/say.ts";
import type { Screen } from "../common/screen.ts";
import { openSuggestions } from "../../table/commands/declared/safety.ts";
import { limitIn, sameLimit } from "../../story/limits.ts";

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
  const all = suggestedBy(story.playset);
  const each = openSuggestions(story.playset, story.limits).map((limit) => {
    const [{ kind }, text] = [limit, limitIn(t.lang, limit)];
    const id = `suggested-${all.findIndex((one) => sameLimit(one, limit))}`;
    return commandButton(
      screen,
      id,
      dotted(t(`Limits.${kind}`), text),
      { type: "addLine", kind, text },
      { look: "quiet" },
    );
  });
  return each.length > 1
    ? [commandButton(screen, "accept-suggested", t("Limits.AcceptAll"), { type: "addSuggested" }), ...each]
    : each;
}
