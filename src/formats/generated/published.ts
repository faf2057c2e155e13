// Generated from schemas/parts by `npm run bundle`.
export const published = {
  "collaboration": "Collaboration",
  "contract": "Contract",
  "evidence": "Evidence",
  "manifest": "Manifest"
} as const;
