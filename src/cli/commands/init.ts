import { command } from "../options.js";

export const init = command("init", "Not built yet.", "init");
