problem_format_version: 2025-09
type: pass-fail
name: NAME
uuid: UUID
source: SOURCE
# The MIT licence gives that permission.
license: permission
rights_owner: The Thin Ice authors
limits:
  time_limit: 1.0
  # More than the original judges give, so that Java and Python can start.
  memory: 256
