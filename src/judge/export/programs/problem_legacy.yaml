name: NAME
uuid: UUID
source: SOURCE
# The MIT licence gives that permission.
license: permission
rights_owner: The Thin Ice authors
limits:
  # More than the original judges give, so that Java and Python can start.
  memory: 256
validator_flags: case_sensitive
