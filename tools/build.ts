import { buildSystem } from "./build/system.ts";

await buildSystem();
