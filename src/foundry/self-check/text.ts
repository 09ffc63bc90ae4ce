import type { News } from "../../table/save/save.ts";
import { keepAsTyped } from "../../views/common/keep-as-typed.ts";
import { bulletinOf } from "../../views/chat/bulletin.ts";
import { rollDice } from "../data/dice.ts";
import { SYSTEM_ID } from "../ids.ts";
import { messageData } from "../mirrors/chat.ts";
import { emptyTable } from "./documents.ts";
import { SCRATCH } from "./scratch.ts";
import { type Step, needed } from "./trial.ts";

/** What Foundry would turn into a roll and two links. */
const TYPED = "[[1d6]] @UUID[Actor.0000000000000000]{a} https://example.com";

const messageFor = (news: News): Promise<ChatMessage.CreateData> =>
  messageData(foundry.utils.randomID(), bulletinOf(emptyTable().save, 1, news));

const parse = (html: string): HTMLElement => new DOMParser().parseFromString(html, "text/html").body;

/** The message is never posted: everyone sees that a roll was made, even a whispered one. */
export const checkRolls: Step = async (trial) => {
  const dice = await rollDice(3);
  trial.expect("dice", dice.length === 3 && dice.every((die) => die >= 1 && die <= 6));
  const loan = { seat: 0, debts: 3, dice, event: null, taken: 0, told: false, source: "source" as const, scene: null };
  const data = await messageFor({ kind: "loan", round: 1, index: 0, loan });
  const message = new ChatMessage.implementation({ ...data, author: game.user.id });
  const roll = needed("storedRoll", message.rolls[0]);
  trial.expect("total", roll.total === Math.max(...dice));
  trial.expect("results", roll.dice[0]?.results.map(({ result }) => result).join() === dice.join());
  trial.expect("card", (await message.renderHTML()).querySelectorAll(".message-content .rnvp-die").length === 3);
};

/** Whispered to this GM alone. */
export const checkChat: Step = async (trial) => {
  const data = await messageFor({ kind: "playOn" });
  const whispered = { content: keepAsTyped(`<p>${TYPED}</p>`), speaker: { alias: SCRATCH }, whisper: [game.user.id] };
  const message = needed(
    "create",
    await ChatMessage.implementation.create({ ...data, ...whispered }, { keepId: true }),
  );
  trial.expect("keepId", message.id === data._id);
  trial.expect("silent", !message.sound);
  trial.expect("card", (await message.renderHTML()).querySelector(".message-content > .rnvp-chat"));
  trial.expect("stored", parse(message.content).textContent === TYPED);
  const plain = new ChatMessage.implementation({ content: message.content, author: game.user.id });
  trial.expect(
    "notEnriched",
    (await plain.renderHTML()).querySelector(".message-content")?.textContent.trim() === TYPED,
  );
};

/** The markup of the chronicle's pages must come back from the server's sanitiser. */
export const checkJournal: Step = async (trial) => {
  const entry = needed("create", await JournalEntry.implementation.create({ name: SCRATCH }));
  const content = `<div class="rnvp-page"><img src="a.svg" alt=""><details><summary>a</summary><s><span>b</span></s></details></div>`;
  const _id = foundry.utils.randomID();
  const text = { content, format: CONST.JOURNAL_ENTRY_PAGE_FORMATS.HTML };
  const made = { _id, name: SCRATCH, type: "text" as const, text, flags: { [SYSTEM_ID]: { archive: content } } };
  await entry.createEmbeddedDocuments("JournalEntryPage", [made], { keepId: true });
  const page = needed("keepId", entry.pages.get(_id));
  const stored = parse(page.text.content ?? "");
  for (const selector of [".rnvp-page", "img[src]", "details>summary", "s>span"])
    trial.expect(selector, stored.querySelector(selector));
  trial.expect("flags", page.flags[SYSTEM_ID]?.archive === content);
};
