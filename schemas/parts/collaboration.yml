CollaborationMode:
  description: How the work was shared.
  enum: [single-agent, advisory, council, parallel-discovery, spike, human-gated]
Collaboration:
  published: collaboration
  description: Who helped with a task, why, and what came of it. It is self-reported.
  type: object
  required: [collaborationMode, reason, helpers]
  properties:
    kind: { description: The kind of record., enum: [collaboration] }
    version: { $ref: Version }
    collaborationMode: { $ref: CollaborationMode }
    reason: { $ref: Text, description: Why this mode was chosen. }
    helpers: { description: One row for each helper., type: array, items: { $ref: DelegatedSubagent } }
    synthesis: { $ref: Text, description: "What the parent made of the helpers' work, as prose or a path." }
    stamp: { $ref: Stamp }
DelegatedSubagent:
  description: One helper.
  type: object
  required: [role, permissions]
  properties:
    role: { $ref: Text, description: What the helper was asked to be. }
    permissions: { description: What the helper was allowed to do., enum: [read-only, writer, test-runner, reviewer, human-gate] }
Executors:
  description: By executor, the defaults for the helper rows that name it.
  type: object
RuleSettings:
  description: By rule, how much a breach weighs.
  type: object
