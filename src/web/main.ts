import "../../styles/web.scss";
import { start } from "../window/base/tasks.ts";
import { openSite } from "./site.ts";

start(openSite());
