"""Holding a rule against the newest figures."""

from collections.abc import Iterator, Mapping
from functools import cache

from aliquot.model.api.alerts import AlertRule
from aliquot.model.clock import SECOND
from aliquot.model.quantities import format_duration, format_size
from aliquot.server.alerts.evaluation import MAX_BREACHES, Breach, Finding, identity
from aliquot.server.alerts.faults import Faults, fault_of
from aliquot.server.alerts.self_check import SelfCheck
from aliquot.server.alerts.silences import matches
from aliquot.server.db.transaction import Transaction
from aliquot.server.fleet.tables import ClusterRow
from aliquot.server.monitoring.monitor import Monitor
from aliquot.server.monitoring.series import Labels, Metric

_SUFFIXES = {"percent": "%", "celsius": " °C", "watts": " W", "credits_per_hour": " credits/h"}


class Inspector:
    def __init__(self, monitor: Monitor, faults: Faults, self_check: SelfCheck) -> None:
        self._monitor, self._faults, self._self_check = monitor, faults, self_check

    def finding(self, tx: Transaction, rule: AlertRule) -> Finding:
        # Faults are taken from the reports themselves: at once, and with their cause.
        if rule.metric == "card_fault" and _crosses(rule, 1) and not _crosses(rule, 0):
            return _exact(rule, self._failing_cards(tx))
        if rule.metric == "node_up" and _crosses(rule, 0) and not _crosses(rule, 1):
            return _exact(rule, self._failing_nodes(tx))
        family, metric = self._monitor.find(rule.metric)
        samples = self._monitor.samples(family.kind)
        past = [
            (values[metric.name], labels)
            for labels, values in samples
            if metric.name in values
            and _crosses(rule, values[metric.name])
            and matches(rule.matchers, labels)
        ]
        past.sort(key=lambda one: one[0], reverse=rule.comparison == "above")
        breaches = [
            Breach(labels, value, self._summary(rule, metric, labels, value))
            for value, labels in past[:MAX_BREACHES]
        ]

        @cache
        def unjudged() -> set[frozenset[tuple[str, str]]]:
            gaps = [labels for labels, values in samples if metric.name not in values]
            return {*map(identity, gaps), *(identity(one[1]) for one in past[MAX_BREACHES:])}

        is_blind = not samples and (family.kind == "check" or not self._is_sampling())
        return Finding(rule, breaches, lambda labels: is_blind or identity(labels) in unjudged())

    def _is_sampling(self) -> bool:
        return bool(self._monitor.samples("cluster"))

    def _failing_cards(self, tx: Transaction) -> Iterator[Breach]:
        for node_id, node in self._faults.nodes.items():
            for id_, card in node.cards.items():
                own = {"card": str(card.index), "card_id": id_, "offering": node.offerings[id_]}
                summary = f"Card {card.index} of {node.name} is failing: {fault_of(card.fault)}"
                yield Breach(own | self._node_labels(tx, node_id), 1, summary)

    def _failing_nodes(self, tx: Transaction) -> Iterator[Breach]:
        """Not those of a silent cluster, which is one alert rather than a thousand."""
        for id_, node in self._faults.nodes.items():
            if node.fault:
                summary = f"{node.name} is down: {fault_of(node.fault)}"
                yield Breach(self._node_labels(tx, id_), 0, summary)

    def _node_labels(self, tx: Transaction, id_: str) -> dict[str, str]:
        node = self._faults.nodes[id_]
        cluster = tx.peek(ClusterRow, node.cluster_id)
        return {
            "node": node.name,
            "node_id": id_,
            "cluster": cluster.name,
            "cluster_id": cluster.id,
        }

    def _summary(self, rule: AlertRule, metric: Metric, labels: Labels, value: float) -> str:
        for result in self._self_check.results:
            if result.name == labels.get("check") and result.problems:
                return (
                    f"The check of {result.name} fails: {fault_of('; '.join(result.problems[:3]))}"
                )
        return (
            f"{metric.title} is {_amount(metric, value)}, {rule.comparison} "
            f"{_amount(metric, rule.threshold)} ({_subject(labels)})."
        )


def _crosses(rule: AlertRule, value: float) -> bool:
    return value > rule.threshold if rule.comparison == "above" else value < rule.threshold


def _exact(rule: AlertRule, breaches: Iterator[Breach]) -> Finding:
    matching = [breach for breach in breaches if matches(rule.matchers, breach.labels)]
    return Finding(rule, matching, lambda _labels: False)


def _subject(labels: Mapping[str, str]) -> str:
    named = [(name, value) for name, value in labels.items() if not name.endswith("_id")]
    return ", ".join(f"{name.replace('_', ' ')} {value}" for name, value in named)


def _amount(metric: Metric, value: float) -> str:
    if metric.unit == "seconds" and value >= 1:
        return format_duration(round(value) * SECOND)
    if metric.unit == "mib" and value >= 1:
        return format_size(round(value))
    return f"{round(value, 2):g}{_SUFFIXES.get(metric.unit, '')}"
