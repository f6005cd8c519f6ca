"""What the API says about an installation, and how two such sets of answers differ."""

from aliquot.model.api.common import API_PREFIX
from aliquot.model.api.recipes import BUILT_IN

# They wait, call another host, or describe the program rather than what it stores.
_NOT_ASKED = ("/events", "/providers/{provider}/check", "/permissions", "/metrics", "/check")
_ITEMS_ASKED = 2

METRICS_QUERY = "POST /metrics/query"

# Sentences that the program words afresh for each answer, by the first part of the path.
_WORDED = {
    "arrays": "message",
    "notifications": "description",
    "schedules": "description",
    "sessions": "reason",
}


def ask_everything(world, keys):
    """By `WHO PATH`, every GET that succeeds. A path's objects come from the list above it."""
    templates = [
        path.removeprefix(API_PREFIX)
        for path, methods in world.api("GET", "/openapi.json", None).json()["paths"].items()
        if "get" in methods and path.removeprefix(API_PREFIX) not in _NOT_ASKED
    ]
    answers = {}
    for who, key in keys.items():
        for template in sorted(templates, key=len):
            above, _, rest = template.partition("/{")
            listed = answers.get(f"{who} {above}", {}).get("items", [])[-_ITEMS_ASKED:]
            refs = (item.get("number") or item.get("id") for item in listed)
            paths = [f"{above}/{ref}{rest.partition('}')[2]}" for ref in refs] if rest else [above]
            for path in paths:
                if (answer := ask(world, key, path)) is not None:
                    worded = _WORDED.get(path.split("/")[1])
                    answers[f"{who} {path}"] = _without_sentences(_without_built_in(answer), worded)
    answers[f"admin {METRICS_QUERY}"] = ask(world, keys["admin"], METRICS_QUERY)
    return answers


def _without_built_in(answer):
    """Such roles, rules, recipes and dashboards are part of the program, and may be improved."""

    def is_built_in(item):
        is_dashboard = "widgets" in item
        return (
            item.get("built_in")
            or item.get("publisher") == BUILT_IN
            or (is_dashboard and item["updated_at"] is None)
        )

    if "items" not in answer:
        return answer
    return answer | {"items": [item for item in answer["items"] if not is_built_in(item)]}


def _without_sentences(answer, field):
    if isinstance(answer, list):
        return [_without_sentences(item, field) for item in answer]
    if not isinstance(answer, dict):
        return answer
    return {
        name: _without_sentences(value, field)
        for name, value in answer.items()
        if not (name == field and " " in str(value))
    }


def ask(world, key, path):
    if path == METRICS_QUERY:
        queries = [{"metric": "card_temperature", "by": ["node"]}]
        reply = world.api(*path.split(), key, json={"queries": queries})
    else:
        reply = world.api("GET", path, key, params={"limit": 1000})
        if reply.status_code == 422:  # it is not a list
            reply = world.api("GET", path, key)
    is_json = reply.headers.get("content-type") == "application/json"
    return reply.json() if reply.is_success and is_json else None


def differences(old, new, where):
    """Today's answer may have more fields, and its lists more items."""
    if isinstance(old, dict) and isinstance(new, dict):
        return [
            difference
            for name, value in old.items()
            for difference in differences(value, new.get(name, "<gone>"), f"{where}.{name}")
        ]
    if isinstance(old, list) and isinstance(new, list):
        remaining = iter(new)
        for index, item in enumerate(old):
            if all(differences(item, other, where) for other in remaining):
                found = [differences(item, other, f"{where}[{index}]") for other in new]
                return min(found, key=len, default=[]) or [f"{where}[{index}] is gone or has moved"]
        return []
    return [] if old == new else [f"{where} was {old!r:.200}, and is {new!r:.200}"]
