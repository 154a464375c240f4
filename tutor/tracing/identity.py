"""Tells whether two position objects stand for the same position."""


def same_position(one: object, other: object) -> bool:
    """Compare by ==, or by contents for a game that does not define it."""
    if one is other:
        return True
    if type(one).__eq__ is not object.__eq__:
        return one == other
    return repr(one.__getstate__()) == repr(other.__getstate__())
