import { command } from "../options.js";

export const resume = command("resume", "Not built yet.", "resume");
