Manifest:
  published: manifest
  description: What a task sets out to do, and its own acceptance criteria.
  type: object
  required: [kind, version]
  additionalProperties: false
  properties:
    $schema: { description: Where an editor finds this schema., type: string }
    kind: { description: The kind of record., enum: [manifest] }
    version: { $ref: Version }
    goal: { $ref: Text, description: What the task is for. }
    attempt: { $ref: Text, description: The attempt that completes the task. }
    implementer: { $ref: Text, description: The agent or person who did the work. }
    collaborationMode: { $ref: CollaborationMode }
    helpers: { $ref: Helpers, description: "The helpers that were used. A collaboration record must sum them up." }
    collaboration: { $ref: Collaboration }
    plan: { $ref: CollaborationPlan }
    claims: { $ref: Claims, description: "The task's own claims. They add to the contract's, and never replace them." }
