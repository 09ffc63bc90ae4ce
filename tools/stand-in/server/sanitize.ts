import sanitizeHtml from "sanitize-html";
import { asData, asList, expand, getProperty, merge, type Data } from "../common/data.ts";
import { EMBEDDED, type DocumentName } from "../common/protocol.ts";

// A subset of CONST.ALLOWED_HTML_TAGS and ALLOWED_HTML_ATTRIBUTES, which have no script, style or svg.
const RULES: sanitizeHtml.IOptions = {
  allowedTags: [...sanitizeHtml.defaults.allowedTags, "img", "button", "details", "summary", "label", "del", "ins"],
  allowedAttributes: {
    "*": [
      "class",
      "data-*",
      "id",
      "title",
      "style",
      "aria-*",
      "tabindex",
      "dir",
      "hidden",
      "role",
      "lang",
      "translate",
    ],
    a: ["href", "name", "target", "rel"],
    img: ["src", "alt", "width", "height"],
    button: ["disabled", "name", "type", "value"],
    details: ["open"],
    ol: ["reversed", "start", "type"],
    td: ["colspan", "rowspan"],
    th: ["colspan", "rowspan", "scope"],
  },
};

const HTML_FIELDS: Partial<Record<DocumentName, string[]>> = {
  ChatMessage: ["content", "flavor"],
  JournalEntryPage: ["text.content"],
  Cards: ["description"],
  Card: ["description"],
  RollTable: ["description"],
  TableResult: ["description"],
};

/** Cleans the HTML fields of a source or of a difference, embedded documents included. */
export function sanitize(documentName: DocumentName, data: Data): Data {
  let result = data;
  for (const path of HTML_FIELDS[documentName] ?? []) {
    const html = getProperty(data, path);
    if (typeof html === "string") result = merge(result, expand({ [path]: sanitizeHtml(html, RULES) }));
  }
  const embedded = EMBEDDED[documentName];
  if (!embedded || !(embedded.field in data)) return result;
  return {
    ...result,
    [embedded.field]: asList(data[embedded.field]).map((one) => sanitize(embedded.name, asData(one))),
  };
}
