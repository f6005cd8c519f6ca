"""A fault closes a card or node to work, but some are an admin's own doing."""

import re

# As the Kubernetes runtime words them. NVIDIA's DRA driver and the kubelet report failures
# by taints too, under these keys.
_DELIBERATE = re.compile(
    r"It is cordoned|It has the taint "
    r"(?!gpu\.nvidia\.com/|node\.kubernetes\.io/(\w+-pressure|network-unavailable))"
)


def is_trouble(fault: str | None) -> bool:
    return fault is not None and not _DELIBERATE.match(fault)
