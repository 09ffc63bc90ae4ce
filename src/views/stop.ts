import type { Head } from "../table/save.ts";
import { commandButton, localButton, offered } from "./buttons.ts";
import { nameOf } from "./labels.ts";
import { speechesOnTable } from "./note-bar.ts";
import { type View, dotted } from "./say.ts";
import type { Screen } from "./screen.ts";
import { parseSpeech } from "../table/speech.ts";

/** The X-card or a break. It names no prompt, quotes no note, and is the same on the screen of whoever called it. */
export function stopView(screen: Screen, stop: NonNullable<Head["stop"]>): View {
  const { t, head, evening } = screen;
  const saving = screen.pending.some((command) => command.type === "x-card");
  const why = saving && screen.link === "ready" ? t("Stop.Saving") : undefined;
  const noted = [...speechesOnTable(screen).map((speech) => speech.id), head.lastNote ?? ""].filter(
    (id) => id in evening.notes,
  );
  const strikes = [...new Set(noted)].flatMap((speech) => {
    const { seat, round } = parseSpeech(speech);
    const detail = dotted(nameOf(evening, seat), round > 0 && t("Story.Round", { n: round }));
    return offered(screen, `strike-${speech}`, t("Stop.Strike"), { type: "strike", speech }, { detail, why });
  });
  return {
    kind: stop,
    title: t(`Stop.${stop}.Title`),
    text: t(`Stop.${stop}.Text`),
    buttons: [
      ...offered(screen, "replace", t("Stop.Replace"), { type: "replace" }, { why }),
      ...strikes,
      ...(stop === "x-card" ? [localButton("stop-limits", t("Stop.Limits"), { panel: { name: "limits" } })] : []),
      commandButton(screen, "resume", t("Stop.Resume"), { type: "resume" }, { look: "primary", why }),
    ],
  };
}
