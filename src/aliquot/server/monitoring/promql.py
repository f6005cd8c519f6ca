"""Puts a widget's PromQL to the Prometheus or VictoriaMetrics that the platform has been given."""

import math

from pydantic import FiniteFloat, ValidationError

from aliquot.model.api.monitoring import MAX_LINES, Chart, ChartLine
from aliquot.model.errors import ConflictError, InvalidError, TooLargeError, UnavailableError
from aliquot.model.message import Message
from aliquot.model.quantities import MIB
from aliquot.server.settings import ServerSettings

_POINTS = 240
_TIMEOUT_SECONDS = 15
_MAX_REPLY_BYTES = 8 * MIB


class _Series(Message):
    metric: dict[str, str]
    values: list[tuple[FiniteFloat, float]] = []


class _Data(Message):
    result: list[_Series] = []


class _Reply(Message):
    status: str
    error: str = ""
    data: _Data | None = None


def run_promql(settings: ServerSettings, query: str, since: int, until: int) -> Chart:
    step = max(1, math.ceil((until - since) / 1000 / _POINTS))
    # Ending at `until` rather than on a round time shows the newest scrape.
    times = range(until // 1000, since // 1000 - 1, -step)[::-1]
    asked = {"query": query, "start": times[0], "end": times[-1], "step": step}
    # VictoriaMetrics would otherwise round the times to suit its cache.
    found = _ask(settings, {**asked, "nocache": 1})
    lines = []
    for series in found[:MAX_LINES]:
        known = {round(at): value for at, value in series.values if math.isfinite(value)}
        labels = {name: value for name, value in series.metric.items() if name != "__name__"}
        metric = series.metric.get("__name__", "")
        name = " ".join(f"{name}={value}" for name, value in labels.items()) or metric or query
        values = [known.get(at) for at in times]
        lines.append(ChartLine(name=name, metric=metric, labels=labels, unit=None, values=values))
    return Chart(times=list(times), step_seconds=step, lines=lines, omitted=len(found) - len(lines))


def _ask(settings: ServerSettings, form: dict[str, object]) -> list[_Series]:
    if settings.prometheus_url is None:
        raise ConflictError(
            "PromQL needs a Prometheus or VictoriaMetrics: start the server with its address in "
            "ALIQUOT_PROMETHEUS_URL.",
            "no_prometheus",
        )
    import httpx2  # most servers never need it

    url = f"{settings.prometheus_url.get_secret_value().rstrip('/')}/api/v1/query_range"
    token = settings.prometheus_token
    headers = {"Authorization": f"Bearer {token.get_secret_value()}"} if token else {}
    body = bytearray()
    try:
        with httpx2.stream(
            "POST", url, data=form, headers=headers, timeout=_TIMEOUT_SECONDS
        ) as response:
            for data in response.iter_bytes():
                body += data
                if len(body) > _MAX_REPLY_BYTES:
                    raise TooLargeError("That query has too many series: use sum() or topk().")
        reply = _Reply.model_validate_json(body)
    except (httpx2.HTTPError, httpx2.InvalidURL) as error:
        raise UnavailableError(
            f"Prometheus cannot be reached: {error}.", "prometheus_unavailable"
        ) from error
    except ValidationError:
        raise UnavailableError(
            f"ALIQUOT_PROMETHEUS_URL answers with status {response.status_code}, and not as "
            "Prometheus does.",
            "prometheus_unavailable",
        ) from None
    if reply.status != "success":
        kind = InvalidError if response.is_client_error else UnavailableError
        raise kind(f"Prometheus refuses the query: {reply.error[:500]}", "promql")
    return reply.data.result if reply.data else []
