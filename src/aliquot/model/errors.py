"""Every refusal Aliquot makes, grouped by what the caller can do next.

The server raises these, sends them as RFC 9457 problems, and the SDK raises them again.
"""


class AliquotError(Exception):
    """A refusal: `code` is stable, `message` is one sentence for people."""

    status = 500
    code = "internal_error"
    request_id: str | None = None
    """Of the request that was refused, as the server's log has it."""

    def __init__(self, message: str, code: str | None = None) -> None:
        super().__init__(message)
        self.message = message
        if code is not None:
            self.code = code


class InvalidError(AliquotError, ValueError):
    """The request is wrong or can never succeed. Change it."""

    status = 422
    code = "invalid"


class UnauthenticatedError(AliquotError):
    """The credential is missing, wrong or expired. Sign in again."""

    status = 401
    code = "unauthenticated"


class ForbiddenError(AliquotError):
    """The caller's role or key does not allow this. Ask an admin."""

    status = 403
    code = "forbidden"


class NotFoundError(AliquotError):
    """There is no such object, or it is another tenant's."""

    status = 404
    code = "not_found"


class ConflictError(AliquotError):
    """The present state does not allow this. It may work once that has changed."""

    status = 409
    code = "conflict"


class TooLargeError(AliquotError):
    """The request is past a size limit. Send less."""

    status = 413
    code = "too_large"


class RateLimitedError(AliquotError):
    """Too many requests or attempts. Wait, then repeat."""

    status = 429
    code = "rate_limited"

    def __init__(
        self, message: str, code: str | None = None, retry_after: int | None = None
    ) -> None:
        super().__init__(message, code)
        self.retry_after = retry_after
        """In seconds, if it is known how long to wait."""


class UnavailableError(AliquotError):
    """A part of the platform cannot be reached. Repeat later."""

    status = 503
    code = "unavailable"


class DiskFullError(UnavailableError):
    """There is no room to store it. Repeat once space has been freed."""

    status = 507
    code = "disk_full"


def error_for(status: int, message: str, code: str | None) -> AliquotError:
    """The error that a problem response stands for."""
    kinds: list[type[AliquotError]] = [*AliquotError.__subclasses__(), DiskFullError]
    by_status = {kind.status: kind for kind in kinds}
    return by_status.get(status, AliquotError)(message, code)
