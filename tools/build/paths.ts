import path from "node:path";
import { ROOT } from "../common/paths.ts";

export { ROOT };
export const DIST = path.join(ROOT, "dist");
export const DIST_WEB = path.join(ROOT, "dist-web");
