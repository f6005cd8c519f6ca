"""What a program that was written against one surface would trip over in another."""

import re
from collections.abc import Iterator

from tests.releases.surface.entries import Entries

_LOWER_BOUNDS = ("min", "above", "min_length")
_UPPER_BOUNDS = ("max", "below", "max_length")
_RESTRICTIONS = ("pattern", "format")
_WIDER = {
    "integer": "number",
    "int": "float",
    "date": "string",
    "date-time": "string",
}
_TEXT = ("string", "str")
_ANYTHING = ("any", "Any")
# Facts that do harm by appearing, and none by going.
_BURDENS = {
    "required": "is now required",
    "optional": "may now be missing",
    "positional_only": "can no longer be given by name",
    "closed": "now refuses unknown fields",
}


def breaks(old: Entries, new: Entries, within: str = "") -> Iterator[str]:
    """One sentence for each. What has only been added is none."""
    for name, was in old.items():
        place = f"{within}{name}"
        if name not in new:
            yield f"{place} is gone."
            continue
        now = new[name]
        for fact in sorted({*was.facts, *now.facts}):
            if harm := _harm(fact, was.facts, now.facts):
                yield f"{place} {harm}."
        yield from breaks(was.children, now.children, f"{place} > ")
    for name in sorted(new.keys() - old.keys()):
        if "required" in new[name].facts:
            yield f"{within}{name} is new, and required."


def _harm(fact: str, before: dict[str, str], after: dict[str, str]) -> str | None:
    was, now = before.get(fact), after.get(fact)
    if was == now:
        return None
    if fact in _BURDENS:
        return _BURDENS[fact] if was is None else None
    if fact == "accepts" and was and now:
        lost = _not_covered(was, now)
        return lost and f"no longer accepts {lost}"
    if fact == "gives" and was and now:
        gained = _not_covered(now, was)
        return gained and f"may now be {gained}, and was {was}"
    if fact == "bases" and was and now:
        lost = _not_covered(was, now)
        return lost and f"is no longer a {lost}"
    if fact in (*_LOWER_BOUNDS, *_UPPER_BOUNDS, *_RESTRICTIONS):
        if now is None or (was and _is_looser(fact, was, now)):
            return None
        return f"is narrower: its {fact} is {now}, and was {was or 'not set'}"
    if fact == "default":
        if "required" in before or "required" in after:
            return None
        return f"has the default {now or 'none'}, and had {was or 'none'}"
    if fact == "position" and was:
        return f"has moved from position {was} to {now or 'being given only by name'}"
    if was is None:
        return None
    return f"has lost {fact}" if now is None else f"has the {fact} {now}, and had {was}"


def _is_looser(fact: str, was: str, now: str) -> bool:
    if fact in _RESTRICTIONS:
        return False
    return float(now) <= float(was) if fact in _LOWER_BOUNDS else float(now) >= float(was)


def _not_covered(these: str, by: str) -> str:
    wider = set(_alternatives(by))
    if wider.intersection(_ANYTHING):
        return ""
    return " or ".join(
        one
        for one in _alternatives(these)
        if one not in wider
        and _WIDER.get(one) not in wider
        and not (one.startswith("`") and wider.intersection(_TEXT))
    )


def _alternatives(union: str) -> list[str]:
    """A bar inside brackets, as in `list[int|str]`, divides nothing."""
    found, depth = [""], 0
    for piece in re.split(r"([\[\]|])", union):
        depth += (piece == "[") - (piece == "]")
        if piece == "|" and not depth:
            found.append("")
        else:
            found[-1] += piece
    return found
