import { button } from "../../../common/buttons.ts";
import { LANGUAGES } from "../../../common/say.ts";
import type { Screen } from "../../../common/screen.ts";
import type { MenuGroup } from "../../../common/panel.ts";

/** Each is named in its own language. */
export const languageEntries = ({ t, hasAccounts }: Screen): MenuGroup => ({
  row: true,
  buttons: LANGUAGES.map((lang) =>
    button(`language-${lang}`, t(`Language.${lang}`), { type: "language", lang }, { on: lang === t.lang, lang }),
  ),
  text: hasAccounts ? t("Language.Hint") : undefined,
});
