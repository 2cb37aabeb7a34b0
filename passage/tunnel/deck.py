"""Names dealt like a deck of cards: all of them, shuffled by the seed, then all again."""

from collections.abc import Sequence

from passage.tunnel.phase import dice


def shuffled(names: Sequence[str], seed: int, deck: int) -> list[str]:
    """None follows itself from one deck to the next, unless it is the only one."""

    def order(deck: int) -> list[str]:
        chance = dice(seed, f"deck of {', '.join(names)}", deck if len(names) > 2 else 0)
        return sorted(names, key=lambda _: chance.random())

    dealt = order(deck)
    if dealt[:1] == order(deck - 1)[-1:]:
        dealt[:2] = dealt[:2][::-1]
    return dealt
