import type { Head } from "../table/save.ts";
import { parseSpeech } from "../table/speech.ts";
import { type Button, commandButton, localButton, offered } from "./buttons.ts";
import { nameOf } from "./labels.ts";
import { speechesOnTable } from "./note-bar.ts";
import { type View, dotted } from "./say.ts";
import type { Screen } from "./screen.ts";
import { earlierTelling, toldOn } from "./speeches.ts";

/** For each note that may be what hurt: on the present speech, quoted by its prompt, or the last one written. */
function strikeButtons(screen: Screen, why: string | undefined): Button[] {
  const { t, head, evening } = screen;
  const now = speechesOnTable(screen);
  const quoted = now.flatMap((one) =>
    one.kind === "setting" ? toldOn(evening, one) : (earlierTelling(evening, one) ?? []),
  );
  const noted = [...[...now, ...quoted].map(({ id }) => id), head.lastNote ?? ""].filter((id) => id in evening.notes);
  return [...new Set(noted)].flatMap((speech) => {
    const { seat, round, what } = parseSpeech(speech);
    const detail = dotted(
      nameOf(evening, seat),
      round > 0 && t("Story.Round", { n: round }),
      what.startsWith("loan") && t("Topic.loan"),
    );
    return offered(screen, `strike-${speech}`, t("Stop.Strike"), { type: "strike", speech }, { detail, why });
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
    // What ends the stop comes last.
    buttons: [
      ...strikeButtons(screen, why),
      ...(stop === "x-card" ? [localButton("stop-limits", t("Stop.Limits"), { panel: { name: "limits" } })] : []),
      ...offered(screen, "replace", t("Stop.Replace"), { type: "replace" }, { why }),
      commandButton(screen, "resume", t("Stop.Resume"), { type: "resume" }, { look: "primary", why }),
    ],
  };
}
