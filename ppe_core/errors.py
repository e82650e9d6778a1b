class InputError(ValueError):
    """Something the user gave cannot be used. The message is one line that says what and why."""


class PhotoError(InputError):
    """A photo cannot be checked."""

    def __init__(self, source: str, cause: str) -> None:
        super().__init__(source, cause)
        self.source, self.cause = source, cause

    def __str__(self) -> str:
        return f"{self.source}: {self.cause}"

    def to_dict(self) -> dict[str, str]:
        return {"source": self.source, "error": self.cause}
