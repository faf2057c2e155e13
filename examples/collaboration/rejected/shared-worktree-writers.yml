# Neither writer names a worktree, so both wrote to the shared one.
kind: collaboration
version: 1
collaborationMode: spike
reason: A retry touches money
implementer: claude
helpers:
  - role: queue-spike
    agent: codex
    permissions: writer
    transport: local-cli
    delegationBoundary: child-subagent
    contextBoundary: fresh-session
    summary: It works.
  - role: inline-spike
    agent: gemini
    permissions: writer
    transport: local-cli
    delegationBoundary: child-subagent
    contextBoundary: fresh-session
    summary: It works.
synthesis: Retry once, with an idempotency key.
