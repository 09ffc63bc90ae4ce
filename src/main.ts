import "../styles/main.scss";
import { install } from "./foundry/system.ts";

Hooks.once("init", install);
