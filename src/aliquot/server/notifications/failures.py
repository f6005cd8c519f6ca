"""Why a message was not taken, by what is to be done about it."""

_MAX_CAUSE = 300


class UndeliveredError(Exception):
    def __init__(self, cause: str) -> None:
        # It may quote the other side, which can say anything.
        printable = "".join(c if c.isprintable() else " " for c in cause[:_MAX_CAUSE])
        super().__init__(" ".join(printable.split()))


class ReceiverDownError(UndeliveredError):
    """No message would get through now, so all wait."""


class DeferredError(UndeliveredError):
    """This one may get through later."""


class RejectedError(UndeliveredError):
    """This one never will."""


class GoneError(RejectedError):
    """The webhook asks not to be called again."""
