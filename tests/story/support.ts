import type { Face } from "../../src/engine/cards.ts";
import { type Command, judge } from "../../src/table/commands/commands.ts";
import type { Save } from "../../src/table/save/save.ts";
import { bulletinOf } from "../../src/views/chat/bulletin.ts";
import { chatStateOf } from "../../src/views/chat/chat-state.ts";
import { chatCard } from "../../src/views/chat/chat.ts";
import { chronicleOf } from "../../src/views/chronicle/chronicle.ts";
import { storyOf } from "../../src/views/common/screen.ts";
import { Rehearsal, someUsers } from "../../tools/common/rehearsal.ts";
import { sayIn, textNodes } from "../views/support.ts";

export const t = await sayIn("en");

export const faces = (text: string) => text.split(" ") as Face[];

/** Seat 0 wins, seat 1 loses, and seat 2 wins. The Bank offers QH and 8D. */
export const NO_TIE = "KS 10S 2S 3S JS 9S QH 8D";
/** Seats 0 and 1 tie. */
export const TWO_TIES = "KS 8S QS 8C JS 9S QH 8D";

export const betting = (seats = 3) => new Rehearsal(someUsers(seats)).begin({ decks: 3 });

export const dealt = (game: Rehearsal, cards = NO_TIE) => game.rig(faces(cards)).until("narration");

export const pick = (game: Rehearsal, themes: string) =>
  faces(themes).reduce((one, face, seat) => one.play({ type: "pick", seat, face }), game);

export const nextRound = (game: Rehearsal) => game.until("betting");

export const borrow = (game: Rehearsal, seat: number, die: number) =>
  game.rig([], [die]).play({ type: "borrow", seat });

export const refusalOf = (game: Rehearsal, command: Command, by = 0) =>
  judge(game.save, { user: game.users[by].id, users: game.users }, command);

export const about = (game: Rehearsal, seat: number) => ({
  gameId: game.save.head.gameId,
  telling: game.telling(seat).id,
});

export const chronicle = (game: Rehearsal) => chronicleOf({ t, story: game.story.chronicle });

/** The recent messages, as a reader sees them now. */
export const chat = (save: Save) =>
  save.news.flatMap(({ rev, items, gameId }) =>
    items.map((news) => {
      const bulletin = { ...bulletinOf(save, rev, news), gameId };
      return chatCard(
        t,
        bulletin,
        chatStateOf(bulletin, { save, stopped: save.head.stop === "x-card", bankShown: null, held: null }),
      );
    }),
  );

export const pastStory = (save: Save) => storyOf(save, false, save.past.kept.at(-1)?.game);

/** The intent of each enabled button of a drawn screen, by its id without the prefix. */
export const controls = (html: string) =>
  Object.fromEntries(
    [...html.matchAll(/<button[^>]* id="rnvp-([^"]+)"[^>]* data-intent="([^"]+)"([^>]*)>/g)]
      .filter(([, , , rest]) => !rest.includes("aria-disabled"))
      .map(([, id, intent]) => [id, JSON.parse(textNodes(intent)[0])]),
  );
