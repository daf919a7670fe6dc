from collections.abc import Callable
from typing import TypeVar

_Function = TypeVar("_Function")

def njit(*, fastmath: bool = False) -> Callable[[_Function], _Function]: ...
