import { command } from "../options.js";

export const stamp = command("stamp", "Not built yet.", "stamp");
