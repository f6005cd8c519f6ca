"""From a session's measured peaks to the smallest preset that would have done."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from aliquot.model.api.advice import Advice, SessionAdvice
from aliquot.model.api.sessions import Resources
from aliquot.model.clock import MINUTE, SECOND
from aliquot.model.errors import ConflictError
from aliquot.model.quantities import cores_to_percent, format_credits, format_duration, format_size
from aliquot.scheduler.values import Option
from aliquot.server.catalog.tables import OfferingRow, PresetRow
from aliquot.server.db.transaction import Transaction
from aliquot.server.fleet.inventory import node_kinds
from aliquot.server.monitoring.holdings import cards_held
from aliquot.server.sessions import control
from aliquot.server.sessions.peaks import Peaks
from aliquot.server.sessions.sizes import card_option, cpu_option, size_of_preset
from aliquot.server.sessions.tables import PAUSED, RUNNING, TERMINATED, RunRow, SessionRow, Size

HEADROOM = 1.2
"""Peaks are seen at heartbeats, and a preset must have this much more room than they took."""

_WATCH_RUNNING_MS = 10 * MINUTE
_WATCH_ENDED_MS = 5 * SECOND
_WORTHWHILE = 0.9
_FRACTIONS = {2: "half", 4: "a quarter", 8: "an eighth", 16: "a sixteenth"}


class _Fit(NamedTuple):
    cards: float
    preset: str
    option: Option


def advise(tx: Transaction, session: SessionRow, runs: Sequence[RunRow]) -> SessionAdvice:
    runs = sorted((run for run in runs if run.offering_id), key=lambda run: run.number)
    peaks = _over_all(runs)
    if reason := _reason_for_none(session, runs, peaks):
        return SessionAdvice(advice=None, reason=reason)
    last = runs[-1]
    offering = tx.peek(OfferingRow, last.offering_id or "")
    held = _cards(tx, offering, _option(tx, session, session.needs.size, offering))
    fit = min(_fits(tx, session, offering, peaks), key=lambda fit: fit[:2], default=None)
    if fit is None or fit.cards >= _WORTHWHILE * held:
        return SessionAdvice(advice=None, reason="No smaller preset has room for what it used.")
    # From what it was charged, so that any regional rate or discount carries over.
    rate = last.price_per_hour / cards_held(tx, offering.id, last.vram_mib, last.cores)
    advice = Advice(
        session_id=session.id,
        session_name=session.name,
        message=_message(peaks, fit, fit.cards / held, is_free=not rate),
        preset=fit.preset,
        offering=offering.name if fit.cards else None,
        fraction=round(fit.cards / held, 4),
        price_per_hour=format_credits(round(rate * fit.cards)),
        current_price_per_hour=format_credits(round(rate * held)),
        can_apply=session.want != TERMINATED and (session.kind != "job" or session.want == PAUSED),
        measured_seconds=peaks.measured_ms / SECOND,
        peak_vram_mib=peaks.vram_mib,
        peak_memory_mib=peaks.memory_mib,
        peak_card_percent=peaks.card_percent,
        mean_card_percent=round(peaks.card_percent_ms / peaks.measured_ms, 1),
    )
    return SessionAdvice(advice=advice, reason=None)


def apply(tx: Transaction, session: SessionRow, runs: Sequence[RunRow], preset: str | None) -> None:
    """`preset` is the one that the owner was shown, if any."""
    found = advise(tx, session, runs)
    if found.advice is None:
        raise ConflictError(f"There is no advice for {session.name}. {found.reason}", "no_advice")
    if preset and preset.casefold() != found.advice.preset.casefold():
        raise ConflictError(f"The advice has changed. {found.advice.message}", "advice_changed")
    if not found.advice.can_apply:
        state = "has ended for good" if session.want == TERMINATED else "would lose its work"
        raise ConflictError(
            f"{session.name} {state}: use --preset {found.advice.preset} next time.", "not_paused"
        )
    if session.state == RUNNING:
        control.pause(tx, session, "resized", f"Restarting as preset {found.advice.preset}.")
    # The same preset has other amounts on another model of card.
    control.resume(
        tx, session, Resources(preset=found.advice.preset, offering=found.advice.offering)
    )


def _over_all(runs: Sequence[RunRow]) -> Peaks:
    each = [Peaks(*run.peaks or ()) for run in runs] or [Peaks()]
    return Peaks(
        sum(peaks.measured_ms for peaks in each),
        max(peaks.vram_mib for peaks in each),
        max(peaks.memory_mib for peaks in each),
        max(peaks.card_percent for peaks in each),
        sum(peaks.card_percent_ms for peaks in each),
        sum(peaks.cpu_milli_ms for peaks in each),
    )


def _reason_for_none(session: SessionRow, runs: Sequence[RunRow], peaks: Peaks) -> str | None:
    if session.kind not in ("interactive", "job") or session.needs.members > 1:
        return "Only sessions and jobs with one member get advice."
    if not (runs and session.needs.size.gpus):
        return "It has not run on a card." if session.needs.size.gpus else "It holds no card."
    if session.reason in ("failed", "out_of_memory"):
        return "It failed, so it may not have reached its peak."
    needed_ms = _WATCH_RUNNING_MS if runs[-1].live else _WATCH_ENDED_MS
    if peaks.measured_ms < needed_ms:
        return f"Its use has been measured for less than {format_duration(needed_ms)}."
    if 2 * peaks.measured_ms < sum(run.running_ms for run in runs):
        return "Its use was measured for less than half of its time."
    return None


def _fits(tx: Transaction, session: SessionRow, offering: OfferingRow, peaks: Peaks) -> list[_Fit]:
    can_slice = any(offering.id in kind.capability.sliceable_cards for kind in node_kinds(tx))
    fits = []
    for preset in tx.peek_all(PresetRow):
        option = _option(tx, session, size_of_preset(preset), offering)
        if option.cards:
            has_card_room = (
                (can_slice or option.exclusive)
                and option.vram_mib >= HEADROOM * peaks.vram_mib
                and cores_to_percent(option.cores) >= peaks.card_percent_ms / peaks.measured_ms
            )
        else:
            has_card_room = not (peaks.vram_mib or peaks.card_percent_ms or peaks.card_percent)
        if (
            has_card_room
            and option.memory_mib >= HEADROOM * peaks.memory_mib
            and option.cpu_milli >= peaks.cpu_milli_ms / peaks.measured_ms
        ):
            fits.append(_Fit(_cards(tx, offering, option), preset.name, option))
    return fits


def _option(tx: Transaction, session: SessionRow, size: Size, offering: OfferingRow) -> Option:
    if not size.gpus:
        return cpu_option(tx, size)
    return card_option(session.needs.model_copy(update={"size": size}), offering)


def _cards(tx: Transaction, offering: OfferingRow, option: Option) -> float:
    return option.cards * cards_held(tx, offering.id, option.vram_mib, option.cores)


def _message(peaks: Peaks, fit: _Fit, fraction: float, is_free: bool) -> str:
    if not fit.cards:
        return f"This never used its card; preset {fit.preset} has none, and costs nothing."
    near = Fraction(fraction).limit_denominator(64)
    part = _FRACTIONS.get(near.denominator) if near.numerator == 1 else None
    part = part or f"{fraction:.0%}"
    outcome = f"held {part} as much" if is_free else f"cost {part}"
    message = (
        f"This ran in {format_size(peaks.vram_mib)}; preset {fit.preset} would have {outcome}."
    )
    cores = cores_to_percent(fit.option.cores)
    if peaks.card_percent > cores + 1:
        message += (
            f" Its busiest moments took {peaks.card_percent}% of a card, and would take longer "
            f"on {cores:g}%."
        )
    return message
