import { createPrivateKey } from "node:crypto";
import { getPrivateKey } from "@probot/get-private-key";
import { messageOf, UserError } from "../formats/problem.js";
import { SECOND } from "../formats/time.js";
import { code, suggest } from "../formats/words.js";

const LOG_LEVELS = ["trace", "debug", "info", "warn", "error", "fatal"] as const;

export interface Settings {
  appId: number;
  privateKey: string;
  secret: string;
  baseUrl: string | undefined;
  host: string | undefined;
  port: number;
  webhookPath: string;
  logLevel: (typeof LOG_LEVELS)[number];
  logFormat: "json" | "pretty";
  /** How long a key waits, so that a burst of events leads to one look. */
  coalesceMs: number;
  sweepMs: number;
}

type Env = NodeJS.ProcessEnv;

function wholeNumber(env: Env, name: string, otherwise: number, least: number, most: number): number {
  const value = env[name]?.trim() ? Number(env[name]) : otherwise;
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw new UserError(
    `${name} cannot be ${code(env[name] || "empty")}.`,
    `Set it to a whole number from ${least} to ${most}.`,
  );
}

function privateKeyOf(env: Env): string {
  const fix = "Set PRIVATE_KEY to the App's key, or PRIVATE_KEY_PATH to its .pem file.";
  if (!env.PRIVATE_KEY && !env.PRIVATE_KEY_PATH) throw new UserError("The App has no private key.", fix);
  try {
    const key = getPrivateKey({ env }) ?? "";
    createPrivateKey(key);
    return key;
  } catch (error) {
    throw new UserError(`The App's private key cannot be read (${messageOf(error).split("\n")[0]}).`, fix);
  }
}

export function readSettings(env: Env): Settings {
  const secret = env.WEBHOOK_SECRET ?? "";
  // Probot would fall back on the secret "development", with which anyone could send events.
  if (secret.trim() === "" || secret === "development") {
    throw new UserError(
      "WEBHOOK_SECRET is not set, or is Probot's public default.",
      "Set it to the webhook secret in the App's settings on GitHub.",
    );
  }
  if (!env.APP_ID) throw new UserError("APP_ID is not set.", "Set it to the number on the App's settings page.");
  const typedLevel = env.LOG_LEVEL?.toLowerCase() || "info";
  const logLevel = LOG_LEVELS.find((level) => level === typedLevel);
  if (!logLevel) throw new UserError(`LOG_LEVEL cannot be ${code(typedLevel)}.`, suggest(typedLevel, LOG_LEVELS));
  return {
    appId: wholeNumber(env, "APP_ID", 0, 1, Number.MAX_SAFE_INTEGER),
    privateKey: privateKeyOf(env),
    secret,
    baseUrl:
      env.GITHUB_API_URL?.replace(/\/+$/, "") ||
      (env.GHE_HOST ? `${env.GHE_PROTOCOL || "https"}://${env.GHE_HOST}/api/v3` : undefined),
    host: env.HOST || undefined,
    port: wholeNumber(env, "PORT", 3000, 0, 65_535),
    webhookPath: env.WEBHOOK_PATH || "/api/github/webhooks",
    logLevel,
    logFormat: env.LOG_FORMAT === "pretty" ? "pretty" : "json",
    coalesceMs: wholeNumber(env, "DONENESS_COALESCE_MS", 1000, 0, 60_000),
    sweepMs: wholeNumber(env, "DONENESS_SWEEP_SECONDS", 600, 1, 86_400) * SECOND,
  };
}
