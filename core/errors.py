"""The ways in which a request can be refused. Each error's text is a sentence that gives the cause."""


class GameError(ValueError):
    """Something was refused, and nothing has changed."""


class UnknownMoveError(GameError):
    """The words were not understood."""


class IllegalMoveError(GameError):
    """The words were understood, but the rules do not allow the move now."""


class AmbiguousMoveError(GameError):
    """The words fit more than one move."""


class SaveError(GameError):
    """A save cannot be read or written."""
