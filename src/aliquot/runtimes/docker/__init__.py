"""A container for each member, on one machine, over the API of Docker or Podman."""
