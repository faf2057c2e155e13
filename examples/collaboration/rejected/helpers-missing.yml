# A council with nobody in it.
kind: collaboration
version: 1
collaborationMode: council
reason: A retry touches money
implementer: claude
helpers: []
