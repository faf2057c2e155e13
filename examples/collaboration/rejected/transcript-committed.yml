# The conversation is in the record.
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
    summary: A retry without an idempotency key can charge twice.
    transcript: |
      User: What could go wrong with this retry?
      Assistant: It can charge twice.
synthesis: Retry once, with an idempotency key.
