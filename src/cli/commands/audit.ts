import { command } from "../options.js";

export const audit = command("audit", "Not built yet.", "audit");
