"""What a pod's status says of its member: whether it runs, what it waits for, how it ended."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from aliquot.model.quantities import format_size
from aliquot.model.sync import EndCause, MemberSpec
from aliquot.runtimes.containers import explain_pull_failure
from aliquot.runtimes.kubernetes import gathering, hami
from aliquot.runtimes.kubernetes.entry import read_note
from aliquot.runtimes.kubernetes.names import Object
from aliquot.runtimes.kubernetes.values import condition, moment

_KILLED = 137
_CHECKS_MS = 5000
"""A note that the start failed is not believed of a container that lasted longer."""

_PULL_REASONS = ("ErrImagePull", "ImagePullBackOff", "InvalidImageName", "ErrImageNeverPull")


class Verdict(NamedTuple):
    cause: EndCause
    message: str | None = None
    rank: int | None = None
    """Of the member that it comes from."""


class Obstacle(NamedTuple):
    message: str
    cause: EndCause
    """How the run ends if this lasts."""
    patience: Literal["none", "placement", "answer", "start"]


AWAITS_OTHERS = Obstacle("It waits for its other members.", "start_failed", "start")


@dataclass(frozen=True)
class MemberState:
    has_started: bool = False
    running_since: int | None = None
    """A notebook runs from when it answers."""
    obstacle: Obstacle | None = None
    is_over: bool = False
    ended_at: int | None = None
    """None if nobody saw it end."""
    exit_code: int | None = None
    verdict: Verdict | None = None
    """Why it has ended or is ending, unless it was by our signal."""
    was_signalled: bool = False

    @property
    def has_failed(self) -> bool:
        return self.verdict is not None and (self.verdict.cause, self.exit_code) != ("exited", 0)


def container_of(pod: Object) -> Object:
    """The kubelet's status of the session's container. Others may have been injected."""
    statuses = pod["status"].get("containerStatuses") or []
    return next((each for each in statuses if each["name"] == "session"), {})


def read_member(pod: Object, member: MemberSpec, image: str, notebook: bool) -> MemberState:
    status, state = pod["status"], container_of(pod).get("state", {})
    disruption = _disruption(pod)
    started_at = moment((state.get("running") or state.get("terminated", {})).get("startedAt"))
    if started_at and "terminated" in state:
        return _ended(state["terminated"], started_at, member, notebook, disruption)
    unplaced = "deletionTimestamp" in pod["metadata"] and not pod["spec"]["nodeName"]
    if status.get("phase") in ("Succeeded", "Failed") or "terminated" in state or unplaced:
        said = gathering.state_of(pod).get("terminated") or state.get("terminated", {})
        if said.get("reason") in ("StartError", "ContainerCannotRun"):
            return MemberState(is_over=True, verdict=_cannot_run(said.get("message", ""), image))
        if started_at or disruption or container_of(pod).get("lastState"):
            verdict = disruption or Verdict("lost", f"Its node {member.node} lost track of it.")
            return MemberState(is_over=True, verdict=verdict, was_signalled=True)
        reason = _sentence(status.get("message") or status.get("reason") or "no reason given")
        return MemberState(is_over=True, verdict=Verdict("refused", f"The node says: {reason}"))
    if not started_at:
        return MemberState(obstacle=_obstacle(pod, member, image), verdict=disruption)
    since: int | None = started_at
    if notebook:
        ready = condition(pod, "ContainersReady")
        since = moment(ready["lastTransitionTime"]) if ready.get("status") == "True" else None
    waiting = Obstacle("JupyterLab has not answered.", "start_failed", "start")
    return MemberState(
        has_started=True,
        running_since=since,
        obstacle=None if since else waiting,
        verdict=disruption,
    )


def _ended(
    ending: Object, started_at: int, member: MemberSpec, notebook: bool, disruption: Verdict | None
) -> MemberState:
    note, code = read_note(ending.get("message", "")), ending["exitCode"]
    ran_ms = max(0, (moment(ending.get("finishedAt")) or started_at) - started_at)
    never_ran = note.failure is not None and ran_ms <= _CHECKS_MS
    if note.ran_ms is not None:
        ran_ms = min(max(note.ran_ms, ran_ms - 2000, 0), ran_ms + 1000)
    out_of_memory = code == _KILLED and (note.out_of_memory or ending.get("reason") == "OOMKilled")
    # With no note at all the script itself was killed, which only the kubelet or the kernel can do.
    killed = note.ran_ms is None and not never_ran and not out_of_memory
    was_signalled = note.signalled or (killed and (code == _KILLED or disruption is not None))
    unseen = ending.get("reason") in ("Unknown", "ContainerStatusUnknown")
    if unseen:
        verdict = disruption or Verdict("lost", f"Its node {member.node} was restarted.")
    elif was_signalled:
        verdict = disruption or Verdict("lost", "It was ended from outside Aliquot.")
    elif never_ran:
        verdict = Verdict("start_failed", note.failure)
    elif out_of_memory:
        verdict = Verdict(
            "out_of_memory",
            f"It ran out of memory and was killed: it had {format_size(member.memory_mib)}.",
        )
    else:
        verdict = Verdict("exited")
    return MemberState(
        has_started=True,
        running_since=None if notebook or never_ran else started_at,
        is_over=True,
        ended_at=None if unseen else started_at + ran_ms,
        exit_code=None if unseen or never_ran else code,
        verdict=verdict,
        was_signalled=was_signalled or unseen,
    )


def _disruption(pod: Object) -> Verdict | None:
    status, target = pod["status"], condition(pod, "DisruptionTarget")
    if status.get("reason") == "DeadlineExceeded":
        return Verdict("runtime_cap", "It reached its runtime cap.")
    if status.get("reason") == "Evicted" or target.get("status") == "True":
        reason = status.get("message") or target.get("message") or "no reason given"
        return Verdict("lost", f"Kubernetes evicted it: {_sentence(reason)}")
    if "deletionTimestamp" in pod["metadata"]:
        return Verdict("lost", "Its pod was deleted from outside Aliquot.")
    return None


def _cannot_run(said: str, image: str) -> Verdict:
    if '"/bin/sh"' in said:
        return Verdict("start_failed", f"The image {image} has no /bin/sh, which Aliquot needs.")
    return Verdict("start_failed", f"Its container cannot start: {_sentence(said)}")


def _obstacle(pod: Object, member: MemberSpec, image: str) -> Obstacle:
    annotations = pod["metadata"].get("annotations", {})
    given = hami.shares_of(annotations, containers=1, initializing=False)
    if hami.binding_failed(annotations) and pod["spec"]["nodeName"]:
        return Obstacle("HAMi could not give it its cards.", "refused", "none")
    if given and given.keys() != set(member.cards):
        return Obstacle("HAMi gave it other cards than those asked for.", "refused", "none")
    if not pod["spec"]["nodeName"]:
        if said := condition(pod, "PodScheduled").get("message"):
            reason = _sentence(said.partition(" preemption:")[0])
            return Obstacle(f"Kubernetes cannot place it: {reason}", "refused", "placement")
        # The scheduler says nothing while it waits for a new volume to be made.
        return Obstacle("No scheduler has placed it yet.", "refused", "answer")
    first = gathering.state_of(pod)
    if "running" in first:
        return AWAITS_OTHERS
    waiting = (first or container_of(pod).get("state", {})).get("waiting", {})
    reason, said = waiting.get("reason"), waiting.get("message", "")
    if reason in _PULL_REASONS:
        sentence, may_pass = explain_pull_failure(image, said)
        return Obstacle(sentence, "start_failed", "placement" if may_pass else "none")
    if said:
        return Obstacle(
            f"Its container cannot be made: {_sentence(said)}", "start_failed", "placement"
        )
    if not waiting:
        return Obstacle(f"The node {member.node} has not taken it up.", "refused", "answer")
    return Obstacle("Its image is being pulled, or its volumes mounted.", "start_failed", "start")


def _sentence(text: str) -> str:
    return " ".join(text.split())[:500].rstrip(".") + "."
