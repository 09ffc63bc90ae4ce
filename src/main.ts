import "../styles/main.scss";
import { addDirectoryButton, addSidebarButtons } from "./foundry/applications/page/launchers.ts";
import { offerLanguages } from "./foundry/language.ts";
import { guardTable } from "./foundry/setup/provision.ts";
import { answerProbes } from "./foundry/self-check/sender.ts";
import { registerSelfCheck } from "./foundry/self-check/window.ts";
import { chatCards, onInit, onReady, onSetup, openTable, pacing, pressXCard } from "./foundry/setup/system.ts";

Hooks.once("init", onInit);
Hooks.once("init", offerLanguages);
Hooks.once("init", registerSelfCheck);
Hooks.once("setup", onSetup);
Hooks.once("ready", onReady);
Hooks.once("ready", answerProbes);
Hooks.on("renderSidebar", (_app, element) => addSidebarButtons(element, openTable, pressXCard));
Hooks.on("renderActorDirectory", (_app, element) => addDirectoryButton(element, openTable));
Hooks.on("renderChatMessageHTML", (message, element) => chatCards.onRender(message, element));
Hooks.on("preDeleteJournalEntry", guardTable);
Hooks.on("diceSoNiceRollComplete", (message) => pacing.onDiceLanded(message));
