import { runGame } from "./game.ts";
import { identify } from "./identity.ts";

const userId = identify();
if (userId) runGame(userId).catch(reportError);
else location.assign("join");
