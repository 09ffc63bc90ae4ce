import * as v from "valibot";
import { promptKey } from "../../engine/schema.ts";

/** One page of `rules/<language>.json`. Each block says which subjects it names. */
export const rulesPage = v.object({
  slug: v.string(),
  name: v.string(),
  blocks: v.array(v.object({ html: v.string(), about: v.array(promptKey) })),
});
export type RulesPage = v.InferOutput<typeof rulesPage>;
