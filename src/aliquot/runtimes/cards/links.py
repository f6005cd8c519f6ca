"""From which pairs of cards are linked, to numbered groups."""

from collections.abc import Callable, Sequence


def islands(cards: Sequence[str], are_linked: Callable[[str, str], bool]) -> dict[str, int]:
    """Cards that reach each other, if only through a third, get one number. A lone one, none."""
    groups: list[list[str]] = []
    left = list(cards)
    while left:
        group = [left.pop(0)]
        for card in group:  # it grows as it is walked
            group += [other for other in left if are_linked(card, other)]
            left = [other for other in left if other not in group]
        if len(group) > 1:
            groups.append(group)
    return {card: number for number, group in enumerate(groups) for card in group}
