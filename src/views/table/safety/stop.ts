import type { Story, Telling } from "../../../story/gate.ts";
import { roundOf } from "../../../story/telling-id.ts";
import type { Head } from "../../../table/save/save.ts";
import { type Button, commandButton, isPending, localButton } from "../../common/buttons.ts";
import { nameOf } from "../../common/labels.ts";
import { type Say, dotted } from "../../common/say.ts";
import type { Screen } from "../../common/screen.ts";

/** What dropping would do, said before the button. */
interface Dropping {
  about: string;
  effect: string;
  options: Button[];
}

export interface StopView {
  kind: NonNullable<Head["stop"]>;
  title: string;
  text: string;
  dropping: Dropping | null;
  /** The ways to go on, the main one first. */
  buttons: Button[];
  links: Button[];
}

/** Whose telling it is, when, and of what kind. Its subject is never named. */
export const tellingLabel = (t: Say, story: Story, { seat, round, kind }: Telling): string =>
  dotted(nameOf(story, seat), round > 0 && t("Story.Round", { n: round }), t(`Stop.Kind.${kind}`));

/** The telling that this screen would drop, then the other one on the stage, if there is one. */
function stoppedOn({ story, stopped, local }: Screen): Telling[] {
  const found = (stopped?.about ?? []).flatMap((id) => story.forStriking(roundOf(id)).filter((one) => one.id === id));
  return local.dropsOther ? found.toReversed() : found;
}

function droppingOf({ t, story, local }: Screen, telling: Telling, other: Telling | undefined): Dropping {
  const { seat, round, key } = telling;
  const written = story
    .forStriking(round)
    .some((one) => one.seat === seat && one.key === key && (one.note !== "" || (one.writing && one.state !== "kept")));
  const { keepWords, dropsOther } = local;
  const keep = localButton(
    "keep-words",
    t("Stop.KeepWords"),
    { keepWords: !keepWords },
    { look: "switch", on: keepWords },
  );
  const swap = (what: string): Button =>
    localButton(
      "stop-other",
      t("Stop.Other", { what }),
      { dropsOther: !dropsOther, keepWords: false },
      { look: "link" },
    );
  return {
    about: tellingLabel(t, story, telling),
    effect: t(`Stop.Drops.${written ? (keepWords ? "kept" : "erased") : "asked"}`),
    options: [...(written ? [keep] : []), ...(other ? [swap(tellingLabel(t, story, other))] : [])],
  };
}

/** The X-card or a break. It names no subject, quotes nothing, and is the same on the screen of whoever called it. */
export function stopView(screen: Screen, stop: NonNullable<Head["stop"]>): StopView {
  const { t, local, stopped } = screen;
  const why = isPending(screen, "x-card") && screen.link === "ready" ? t("Stop.Saving") : undefined;
  const words = { kind: stop, title: t(`Stop.${stop}.Title`), text: t(`Stop.${stop}.Text`) };
  const [telling, other] = stoppedOn(screen);
  const resume = commandButton(
    screen,
    "resume",
    t(stop === "break" ? "Stop.Resume" : "Stop.GoOn"),
    { type: "resume" },
    { look: telling ? undefined : "primary", why, detail: stopped?.showsText ? t("Stop.ShowsText") : undefined },
  );
  if (stop === "break") return { ...words, dropping: null, buttons: [resume], links: [] };
  const drop = ({ key: prompt }: Telling): Button =>
    commandButton(
      screen,
      "replace",
      t("Stop.Drop"),
      { type: "drop", prompt, keepWords: local.keepWords },
      { look: "primary", why },
    );
  return {
    ...words,
    dropping: telling ? droppingOf(screen, telling, other) : null,
    buttons: [...(telling ? [drop(telling)] : []), resume],
    links: [
      localButton("stop-earlier", t("Stop.Earlier"), { panel: { name: "earlier", from: 0 } }, { look: "link" }),
      localButton("stop-limits", t("Stop.Limits"), { panel: { name: "limits" } }, { look: "link" }),
    ],
  };
}
