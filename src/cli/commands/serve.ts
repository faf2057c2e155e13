import { command } from "../options.js";

export const serve = command(
  "serve",
  "Run the GitHub App. It reads APP_ID, PRIVATE_KEY or PRIVATE_KEY_PATH, WEBHOOK_SECRET and PORT.",
  "serve",
).action(async () => (await import("../../app/serve.js")).serve(process.env));
