"""What a game refuses. Like the rules' errors, these have a `code` for translation."""

from damka.rules import RulesError


class GameError(RulesError):
    """The game's present state does not allow the action."""


class NotAllowedError(GameError):
    """This visitor may not do that in this game."""


class NoSuchGameError(GameError):
    """The game does not exist, or is somebody else's: a visitor cannot tell which."""

    def __init__(self) -> None:
        super().__init__("There is no such game.", "not_found")
