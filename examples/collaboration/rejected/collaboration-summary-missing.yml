# The manifest names a council, and no collaboration record stands behind it.
kind: manifest
version: 1
goal: Retry failed card payments once
collaborationMode: council
