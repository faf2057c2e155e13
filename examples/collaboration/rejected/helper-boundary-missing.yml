# Nothing says how the helper was reached, where it ran or what it knew.
kind: collaboration
version: 1
collaborationMode: advisory
reason: A retry touches money
implementer: claude
helpers:
  - role: risk-scout
    agent: codex
    permissions: read-only
    summary: A retry can charge twice.
synthesis: Retry once, with an idempotency key.
