"""Image references as container engines read them, and the patterns of an allow-list."""

from collections.abc import Iterable
from fnmatch import fnmatchcase

CATALOG = "catalog"
"""As a pattern, every image of the catalog."""

_DOCKER_HUB = "docker.io"


def canonical_host(host: str) -> str:
    host = host.lower()
    return _DOCKER_HUB if host in ("index.docker.io", "registry-1.docker.io") else host


def full_reference(image: str) -> str:
    """`python:3` is `docker.io/library/python:3`."""
    first, slash, rest = image.partition("/")
    names_a_host = slash and (first == "localhost" or "." in first or ":" in first)
    host, path = (canonical_host(first), rest) if names_a_host else (_DOCKER_HUB, image)
    return f"{host}/{'library/' * (host == _DOCKER_HUB and '/' not in path)}{path}"


def is_allowed(image: str, patterns: Iterable[str], catalog: Iterable[str] = ()) -> bool:
    """A pattern with no tag allows every tag. `image` may be a narrower pattern itself."""
    full = full_reference(image)
    return any(
        image == CATALOG or full in map(full_reference, catalog)
        if pattern == CATALOG
        else pattern == "*"
        or any(fnmatchcase(full, _full_pattern(pattern) + tag) for tag in ("", ":*", "@*"))
        for pattern in patterns
    )


def _full_pattern(pattern: str) -> str:
    return pattern if pattern == f"{_DOCKER_HUB}/*" else full_reference(pattern)
