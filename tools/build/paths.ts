import path from "node:path";
import { ROOT } from "../common/paths.ts";

export { ROOT };
export const DIST = path.join(ROOT, "dist");
