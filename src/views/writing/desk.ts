// The field in which a telling or an answer is typed.
import { BOUNDS, lengthOf } from "../../story/bounds.ts";
import { identityOf } from "../../story/telling-id.ts";
import type { Command } from "../../table/commands/commands.ts";
import { type Button, button, isPending, localButton, whyNot } from "../common/buttons.ts";
import { textDrafts } from "../common/drafts.ts";
import { nameOf } from "../common/labels.ts";
import { questionOf } from "../common/prompts.ts";
import { type PlainKey, dotted } from "../common/say.ts";
import type { Screen } from "../common/screen.ts";
import { gistOf } from "./gist.ts";
import { type Page, isKeptAhead, openPage } from "./pen.ts";

/** The length shows from this share of the most that is allowed. */
const NEARLY_FULL = 0.8;

export interface DeskView {
  label: string;
  /** For a confession that is written ahead: the lie. */
  lie: string;
  placeholder: string;
  draft: string;
  value: string;
  length: string;
  /** Around one screen: who answers. */
  voices: Button[];
  buttons: Button[];
  /** Posts the text and ends the turn. */
  finish: Button | null;
}

export function postOf({ pen: { kind, gameId, telling, seat }, value: text }: Page): Command<"write" | "answer"> {
  return kind === "write" ? { type: kind, gameId, telling, text } : { type: kind, gameId, telling, seat, text };
}

/** The move that ends this telling, while it is the one being made. */
export function endOf({ story }: Screen, telling: string): Command | null {
  const now = story.onStage;
  return now?.id === telling ? { type: now.kind === "scene" ? "scene" : "spoken", seat: now.seat } : null;
}

/**
 * Words that a swap, an undo or a new game left unsent or unseen are offered again, unless their prompt was ruled out.
 * `key` is that of the draft that holds them, if one does.
 */
export function leftOver(
  screen: Screen,
  { pen, telling, draft, value }: Page,
): { text: string; key?: string } | undefined {
  const { story, drafts } = screen;
  if (value !== "") return undefined;
  const unsent = textDrafts(drafts, pen.kind).findLast((one) => {
    const about = identityOf(one.telling);
    if (
      !about ||
      about.kind === "loan" ||
      !one.text.trim() ||
      one.strikes !== screen.strikesOf(one) ||
      !story.prompt(about.key)
    )
      return false;
    return one.key !== draft && (pen.kind === "answer" || one.gameId !== pen.gameId || about.seat === pen.seat);
  });
  const kept = story
    .inRound(telling.round)
    .findLast(({ seat, state, status }) => seat === pen.seat && state === "kept" && status === "setAside");
  return unsent ?? (pen.kind === "write" ? (kept?.writing ?? undefined) : undefined);
}

export function deskView(screen: Screen): DeskView | null {
  const page = openPage(screen);
  if (!page) return null;
  const { t, story, mySeats } = screen;
  const { pen, telling, draft, value, saved } = page;
  const answering = pen.kind === "answer";
  const inTurn = !answering && endOf(screen, telling.id) !== null;
  const ahead = !answering && isKeptAhead(screen, telling);
  const earlier = ahead && telling.correction ? story.earlier(telling) : undefined;
  const most = answering ? BOUNDS.answer : BOUNDS.writing;
  const state = { why: whyNot(screen, postOf(page)), pending: isPending(screen, pen.kind) };
  const post = (id: string, key: PlainKey, finish: boolean, look?: "primary"): Button =>
    button(id, t(key), { type: "post", seat: pen.seat, finish }, { ...state, look });
  const changed = value.trim() !== saved;
  const finish = inTurn && changed && value.trim() ? post("post-and-finish", "Writing.Finish", true, "primary") : null;
  const name = nameOf(story, telling.seat);
  return {
    label: answering
      ? t("Writing.AnswerTo", { name })
      : dotted(mySeats.length > 1 && name, t("Writing.Yours"), !inTurn && questionOf(t, telling.prompt, telling.tone)),
    lie: earlier ? dotted(t("Talk.Confession"), gistOf(earlier)) : "",
    placeholder: t(answering ? "Writing.InCharacter" : ahead ? "Writing.Later" : "Writing.Unseen"),
    draft,
    value,
    length: value.length > NEARLY_FULL * most ? `${lengthOf(value)} / ${most}` : "",
    voices: (answering && mySeats.length > 1 ? mySeats : []).map((seat) =>
      localButton(
        `voice-${seat}`,
        nameOf(story, seat),
        { pen: { ...pen, seat } },
        { look: "quiet", on: seat === pen.seat },
      ),
    ),
    buttons: [
      localButton("close-desk", t("Panel.Close"), { pen: null }, { look: "link" }),
      ...(leftOver(screen, page)
        ? [button("take-up", t("Writing.TakeUp"), { type: "reuseDraft" }, { look: "link" })]
        : []),
      ...(changed
        ? [post("post", ahead ? "Writing.Keep" : "Writing.Post", false, finish ? undefined : "primary")]
        : []),
    ],
    finish,
  };
}
