# A blocker is still open.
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
synthesis: Retry once, with an idempotency key.
critiqueDisposition:
  - finding: A retry can charge twice
    raisedBy: risk-scout
    status: blocker
