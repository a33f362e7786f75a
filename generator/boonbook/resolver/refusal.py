"""The one way in which the resolver says no."""


class Refusal(Exception):
    """Input that the rules do not allow. The message is a sentence for a player; `field` is a dotted path."""

    def __init__(self, message: str, field: str | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.field = field
