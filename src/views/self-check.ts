/** The data of `templates/self-check.hbs`. */
export interface SelfCheckView {
  lang: string;
  running: boolean;
  problems: { id: string; text: string; kept: boolean }[];
  rows: { step: string; outcome: string; name: string; word: string }[];
  verdict: string | false;
  alone: boolean;
  report: string | false;
}
