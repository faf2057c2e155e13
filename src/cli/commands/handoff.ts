import { command } from "../options.js";

export const handoff = command("handoff", "Not built yet.", "handoff");
