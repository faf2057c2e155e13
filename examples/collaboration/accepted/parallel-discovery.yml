# Read-only helpers that each search a part of the code.
kind: collaboration
version: 1
collaborationMode: parallel-discovery
reason: Payments are started from many places
implementer: claude
helpers:
  - role: web-scout
    agent: claude
    permissions: read-only
    transport: local-cli
    delegationBoundary: child-subagent
    contextBoundary: fresh-session
    maxFiles: 40
    summary: Two pages start a payment.
  - role: jobs-scout
    agent: claude
    permissions: read-only
    transport: local-cli
    delegationBoundary: child-subagent
    contextBoundary: fresh-session
    maxFiles: 40
    summary: The renewal job has a retry of its own.
synthesis: Retry in the shared client, and take the renewal job's own retry out.
