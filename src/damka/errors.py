"""Why a request is refused, beside bad input. Each has a `code` that the page translates."""

from damka.rules import RulesError


class ConflictError(RulesError):
    """The present state of things does not allow the action."""


class NotAllowedError(RulesError):
    """This person may not do that."""


class NotFoundError(RulesError):
    """The thing does not exist, or is somebody else's: a visitor cannot tell which."""

    def __init__(self, thing: str, code: str = "not_found") -> None:
        super().__init__(f"There is no such {thing}.", code)
