import { button } from "../../../common/buttons.ts";
import { LANGUAGES } from "../../../common/say.ts";
import type { Screen } from "../../../common/screen.ts";
import type { MenuGroup } from "./group.ts";

/** Each is named in its own language. */
export const languageEntries = ({ t }: Screen): MenuGroup => ({
  row: true,
  buttons: LANGUAGES.map((lang) =>
    button(`language-${lang}`, t(`Language.${lang}`), { type: "language", lang }, { on: lang === t.lang, lang }),
  ),
  text: t("Language.Hint"),
});
