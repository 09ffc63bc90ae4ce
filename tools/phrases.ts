// Writes the types that tell the compiler which values each phrase needs. Run it after changing a `{placeholder}`.
import { writeFileSync } from "node:fs";
import { PHRASE_TYPES, phraseTypes } from "./common/phrase-types.ts";

writeFileSync(PHRASE_TYPES, phraseTypes());
