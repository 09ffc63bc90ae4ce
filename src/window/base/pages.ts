import type { Published } from "../../views/chronicle/published.ts";
import type { TableView, noTableView } from "../../views/table/table.ts";

/** What each of the window's templates is given. Every template in a folder is a partial, named after its file. */
export interface Pages {
  table: (TableView | ReturnType<typeof noTableView>) & { lang: string; still: boolean; dress?: string | null };
  export: Published & { styles: string; lang: string };
}
