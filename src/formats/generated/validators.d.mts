// Generated from schemas/parts by `npm run bundle`.
import type { ValidateFunction } from "ajv";
export const Collaboration: ValidateFunction;
export const Contract: ValidateFunction;
export const Evidence: ValidateFunction;
export const Manifest: ValidateFunction;
