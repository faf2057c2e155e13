# Anyone may write to this worktree.
kind: collaboration
version: 1
collaborationMode: single-agent
reason: A small fix in one module
implementer: claude
helpers: []
environments:
  - environment: worktree
    permissions: writer
    singleWriterRule: false
    cleanup: The worktree is removed after the merge
