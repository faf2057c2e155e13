import { command } from "../options.js";

export const pending = command("pending", "Not built yet.", "pending");
