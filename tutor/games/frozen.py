"""The base of the built-in positions, which searches share and so must never change."""

from typing import NoReturn, Self

fill = object.__setattr__  # the way round the refusal below, for a position still being made


class Frozen:
    """Refuses assignment, and so is its own copy."""

    __slots__ = ()

    def __setattr__(self, name: str, value: object = None) -> NoReturn:
        raise AttributeError(
            f"A {type(self).__name__} never changes, so its {name} cannot be set: "
            "use play(move), which returns the next position."
        )

    __delattr__ = __setattr__

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self
