"""How a turn's tokens are spent on the three paths."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import product

from .setup import FRIENDS, Face, Space
from .state import Table


def best_steps(table: Table, faces: Iterable[Face]) -> tuple[int, ...]:
    """Each friend's steps: the most in all, with ties going to whoever is furthest from the cave."""
    return _best(tuple(table.ahead(friend) for friend in FRIENDS), tuple(sorted(faces)))


@lru_cache(maxsize=4096)
def _best(ahead: tuple[tuple[Space, ...], ...], faces: tuple[Face, ...]) -> tuple[int, ...]:
    priority = sorted(range(len(ahead)), key=lambda friend: -len(ahead[friend]))
    reach = [[n for n in range(len(path) + 1) if _affordable(path[:n], faces)] for path in ahead]
    uses = (
        steps
        for steps in product(*reach)
        if _affordable((space for path, n in zip(ahead, steps, strict=True) for space in path[:n]), faces)
    )
    return max(uses, key=lambda steps: (sum(steps), [steps[friend] for friend in priority]))


def cost(spaces: Iterable[Space]) -> list[Face]:
    return [space.face for space in spaces for _ in range(space.count)]


def _affordable(spaces: Iterable[Space], faces: tuple[Face, ...]) -> bool:
    price = cost(spaces)
    return all(price.count(face) <= faces.count(face) for face in price)


def wanted(table: Table, showing: Iterable[Face]) -> dict[Space, list[Face]]:
    """What each next space costs, less any half of a pair that is showing, with the friends who want it."""
    spare = Counter(showing)
    steps = best_steps(table, spare.elements())
    paths = [table.ahead(friend) for friend in FRIENDS]
    for path, taken in zip(paths, steps, strict=True):
        spare.subtract(cost(path[:taken]))
    wishes: dict[Space, list[Face]] = {}
    for friend, path, taken in zip(FRIENDS, paths, steps, strict=True):
        for space in path[taken : taken + 1]:
            wishes.setdefault(Space(space.face, space.count - spare[space.face]), []).append(friend)
    return wishes
