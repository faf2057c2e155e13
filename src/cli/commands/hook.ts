import { command } from "../options.js";

export const hook = command("hook", "Not built yet.", "hook");
