"""The one error that the solver raises for bad input."""


class Refusal(ValueError):
    """A request that cannot be met: `cause` names why and `details` holds the numbers or text involved."""

    def __init__(self, cause: str, **details: object) -> None:
        super().__init__(" ".join([cause, *(f"{name}={value!r}" for name, value in details.items())]))
        self.cause = cause
        self.details = details
