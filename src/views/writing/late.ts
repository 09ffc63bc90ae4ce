// A text or an answer that was posted after its telling had left the stage.
import { paragraphsOf } from "../chronicle/entries.ts";
import { type Button, localButton } from "../common/buttons.ts";
import { nameOf } from "../common/labels.ts";
import { topicOf } from "../common/prompts.ts";
import { dotted } from "../common/say.ts";
import type { Screen } from "../common/screen.ts";

export interface LateView {
  /** The latest first. */
  posts: { heading: string; paragraphs: string[] }[];
  close: Button | null;
}

/** `shown` lists the tellings whose texts this screen's stage has already. */
export function lateView({ t, story, head, local }: Screen, shown: string[]): LateView | null {
  const unread = head.latePosts.filter(({ rev, telling }) => rev > local.lateRead && !shown.includes(telling));
  const posts = unread.toReversed().flatMap(({ telling: id, answer: place }) => {
    const telling = story.find(id);
    if (!telling || telling.state === "kept") return [];
    const teller = nameOf(story, telling.seat);
    const answer = place === null ? undefined : telling.writing?.answers[place];
    const paragraphs = place === null ? paragraphsOf(telling) : (answer?.text.split(/\n+/) ?? []);
    const who = answer
      ? t("Writing.LateAnswer", { name: nameOf(story, answer.seat), to: teller })
      : t("Writing.Late", { name: teller });
    return paragraphs.length > 0 ? { heading: dotted(who, topicOf(t, telling)), paragraphs } : [];
  });
  if (posts.length === 0) return null;
  const close = localButton("close-late", t("Panel.Close"), { lateRead: unread.at(-1)?.rev }, { look: "link" });
  return { posts, close: local.display ? null : close };
}
