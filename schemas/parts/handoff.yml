Currency:
  description: The records that must be current when a task ends.
  type: array
