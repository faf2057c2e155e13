# Nothing says what the helper found.
kind: collaboration
version: 1
collaborationMode: advisory
reason: A retry touches money
implementer: claude
helpers:
  - role: risk-scout
    agent: codex
    permissions: read-only
    transport: local-cli
    delegationBoundary: child-subagent
    contextBoundary: fresh-session
synthesis: Retry once, with an idempotency key.
