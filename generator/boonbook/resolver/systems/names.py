"""Telling apart things in play that would otherwise share a name."""


def unique(name: str, taken: set[str]) -> str:
    """The name, numbered if it is already taken. The result is then taken too."""
    number, found = 1, name
    while found in taken:
        number += 1
        found = f"{name} {number}"
    taken.add(found)
    return found
