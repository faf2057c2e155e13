# Two writers, each in a worktree of its own.
kind: collaboration
version: 1
collaborationMode: spike
reason: Only trying would show which design is simpler
implementer: claude
helpers:
  - role: queue-spike
    agent: codex
    permissions: writer
    transport: orchestrated-worktree
    delegationBoundary: child-worktree
    contextBoundary: worktree
    worktree: ../spike-queue
    environment:
      environment: worktree
      permissions: writer
      singleWriterRule: true
      cleanup: The worktree is removed after the comparison
    summary: It works, in 300 lines and one more service.
  - role: inline-spike
    agent: gemini
    permissions: writer
    transport: orchestrated-worktree
    delegationBoundary: child-worktree
    contextBoundary: worktree
    worktree: ../spike-inline
    summary: It works, in 40 lines.
synthesis: Retry in the request. Both spikes were thrown away.
