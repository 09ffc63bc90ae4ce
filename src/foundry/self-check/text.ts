import type { News } from "../../table/save/save.ts";
import { keepAsTyped } from "../../views/common/keep-as-typed.ts";
import { bulletinOf } from "../../views/chat/bulletin.ts";
import { rollDice } from "../data/dice.ts";
import { parseHtml } from "../data/public-text.ts";
import { SYSTEM_ID, pageId, SCRATCH } from "../ids.ts";
import { messageData } from "../mirrors/chat.ts";
import { PageWriter, dropPages } from "../mirrors/pages.ts";
import { type BenchStep, newId } from "./bench.ts";
import { newTable, tableIn } from "./scratch.ts";
import { type Check, needed } from "./trial.ts";

/** What Foundry would turn into a roll and two links. */
const TYPED = "[[1d6]] @UUID[Actor.0000000000000000]{a} https://example.com";

const messageFor = (news: News): Promise<ChatMessage.CreateData> =>
  messageData(newId(), bulletinOf(tableIn(newTable()).save, 1, news));

/** Foundry 14 gives a message its time only when it is posted, and cannot draw one that has none. */
const unsent = (data: ChatMessage.CreateData): ChatMessage.Implementation =>
  new ChatMessage.implementation({ ...data, author: game.user.id, timestamp: Date.now() });

/** The message is never posted: everyone sees that a roll was made, even a whispered one. */
export const checkRolls: Check = async (trial) => {
  const dice = await rollDice(3);
  trial.expect("dice", dice.length === 3 && dice.every((die) => die >= 1 && die <= 6), dice);
  const loan = { seat: 0, debts: 3, dice, event: null, taken: 0, told: false, source: "source" as const, scene: null };
  const data = await messageFor({ kind: "loan", round: 1, index: 0, loan });
  const message = unsent(data);
  const roll = needed("rollOf", message.rolls[0]);
  trial.expect("total", roll.total === Math.max(...dice), [roll.total, dice]);
  trial.expect("results", roll.dice[0]?.results.map(({ result }) => result).join() === dice.join());
  trial.expect("card", (await message.renderHTML()).querySelectorAll(".message-content .rnvp-die").length === 3);
};

/** Whispered to this user alone. */
export const checkChat: Check = async (trial) => {
  const data = await messageFor({ kind: "playOn" });
  const whispered = { content: keepAsTyped(`<p>${TYPED}</p>`), speaker: { alias: SCRATCH }, whisper: [game.user.id] };
  const message = needed(
    "create",
    await ChatMessage.implementation.create({ ...data, ...whispered }, { keepId: true }),
  );
  trial.expect("keepId", message.id === data._id);
  trial.expect("silent", !message.sound, message.sound);
  trial.expect("card", (await message.renderHTML()).querySelector(".message-content > .rnvp-chat"));
  trial.expect("stored", parseHtml(message.content).textContent === TYPED, message.content);
  const plain = unsent({ content: message.content });
  const shown = (await plain.renderHTML()).querySelector(".message-content");
  trial.expect("notEnriched", shown?.textContent.trim() === TYPED, shown?.innerHTML);
};

/** A page's whole life, as the chronicle's mirror leads it. Its markup must come back from the server's sanitiser. */
export const checkJournal: BenchStep = async (trial, bench) => {
  const { entry } = bench();
  const writer = new PageWriter();
  const markup = `<div class="rnvp-page"><img src="a.svg" alt=""><details><summary>a</summary><s><span>b</span></s></details></div>`;
  // The same markup in a flag must come back untouched.
  const wanted = { gameId: markup, number: 1, place: 0, name: SCRATCH, content: markup };
  trial.expect("create", await writer.put(entry, wanted));
  const page = needed("keepId", entry.pages.get(pageId(wanted.gameId, 0)));
  const stored = parseHtml(page.text.content ?? "");
  for (const selector of [".rnvp-page", "img[src]", "details>summary", "s>span"])
    trial.expect(selector, stored.querySelector(selector), page.text.content);
  trial.expect("flags", page.flags[SYSTEM_ID]?.game === markup, page.flags[SYSTEM_ID]?.game);
  const content = keepAsTyped(`<p>${TYPED} &lt;é&gt;&nbsp;!</p>`);
  trial.expect("update", await writer.put(entry, { ...wanted, content }), page.text.content);
  await dropPages(entry, wanted.gameId, [], () => true);
  trial.expect("delete", entry.pages.size === 0, entry.pages.size);
};
