import type { Head } from "../../table/save/save.ts";
import { parseSpeech } from "../../table/speech.ts";
import { type Button, button, commandButton, localButton, offered } from "../common/buttons.ts";
import { nameOf } from "../common/labels.ts";
import { speechesOnTable } from "./note-bar.ts";
import { type View, dotted } from "../common/say.ts";
import type { Screen } from "../common/screen.ts";
import { earlierTelling, toldOn } from "../speeches.ts";

/** The notes that may be what hurt: on the present speech, quoted by its prompt, or the last one written. */
export function strikable(screen: Screen): string[] {
  const { head, evening, local } = screen;
  const now = speechesOnTable(screen);
  const quoted = now.flatMap((one) =>
    one.kind === "setting" ? toldOn(evening, one) : (earlierTelling(evening, one) ?? []),
  );
  const noted = [...[...now, ...quoted].map(({ id }) => id), head.lastNote ?? ""].filter((id) => id in evening.notes);
  return [...new Set([...local.strikable, ...noted])];
}

/** A struck note keeps its button, so that the next one does not slide under somebody else's click. */
function strikeButtons(screen: Screen, why: string | undefined): Button[] {
  const { t, evening } = screen;
  return strikable(screen).flatMap((speech) => {
    const { seat, round, what } = parseSpeech(speech);
    const detail = dotted(
      nameOf(evening, seat),
      round > 0 && t("Story.Round", { n: round }),
      what.startsWith("loan") && t("Topic.loan"),
    );
    const [id, command] = [`strike-${speech}`, { type: "strike", speech }] as const;
    if (speech in evening.notes) return offered(screen, id, t("Stop.Strike"), command, { detail, why });
    return [button(id, t("Stop.Struck"), command, { detail, why: t("Stop.Struck") })];
  });
}

/** The X-card or a break. It names no prompt, quotes no note, and is the same on the screen of whoever called it. */
export function stopView(screen: Screen, stop: NonNullable<Head["stop"]>): View {
  const { t } = screen;
  const saving = screen.pending.some((command) => command.type === "x-card");
  const why = saving && screen.link === "ready" ? t("Stop.Saving") : undefined;
  return {
    kind: stop,
    title: t(`Stop.${stop}.Title`),
    text: t(`Stop.${stop}.Text`),
    strikes: strikeButtons(screen, why),
    // What ends the stop comes last.
    buttons: [
      ...(stop === "x-card" ? [localButton("stop-limits", t("Stop.Limits"), { panel: { name: "limits" } })] : []),
      ...offered(screen, "replace", t("Stop.Replace"), { type: "replace" }, { why }),
      commandButton(screen, "resume", t("Stop.Resume"), { type: "resume" }, { look: "primary", why }),
    ],
  };
}
