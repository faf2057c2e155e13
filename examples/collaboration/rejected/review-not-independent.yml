# The implementer reviews its own work, and does not say so.
kind: collaboration
version: 1
collaborationMode: advisory
reason: A retry touches money
implementer: claude
helpers:
  - role: reviewer
    agent: claude
    permissions: reviewer
    transport: local-cli
    delegationBoundary: child-subagent
    contextBoundary: fresh-session
    summary: Found nothing.
synthesis: Retry once, with an idempotency key.
