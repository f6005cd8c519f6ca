"""The objects of one run. Nothing secret is written anywhere but in its Secret."""

import base64
import json
import math
from dataclasses import dataclass
from urllib.parse import urlsplit

from pydantic.alias_generators import to_camel

from aliquot.model.environment import is_reserved
from aliquot.model.errors import InvalidError
from aliquot.model.sync import MemberSpec, Mount, RegistryLogin, RunSpec
from aliquot.runtimes import containers, slices
from aliquot.runtimes.interface import Member
from aliquot.runtimes.kubernetes import dra, entry, gathering, hami, names
from aliquot.runtimes.kubernetes.names import Object
from aliquot.runtimes.kubernetes.nodes import Node
from aliquot.runtimes.kubernetes.settings import KubernetesSettings

_CLAIM = "claim:"
_MAX_SECONDS = 2**31 - 1


def claim_of(volume_id: str, source: str | None) -> str:
    """An NFS export gets a claim too, since the restricted level allows no other way to it."""
    return source.removeprefix(_CLAIM) if source and source.startswith(_CLAIM) else volume_id


def nfs_export(source: str) -> Object:
    address = urlsplit(source)
    if address.scheme != "nfs" or not address.hostname:
        raise InvalidError(
            f"On Kubernetes a volume's source is claim:NAME or nfs://HOST/PATH, not {source!r}."
        )
    return {"server": address.hostname, "path": address.path or "/"}


@dataclass(frozen=True)
class Manifests:
    spec: RunSpec
    settings: KubernetesSettings
    default_image: str

    @property
    def namespace(self) -> str:
        return names.namespace_of(self.settings.namespace, self.spec.organization_id)

    @property
    def _image(self) -> str:
        return self.spec.image or self.default_image

    @property
    def _user_id(self) -> int:
        return self.settings.user_id or containers.USER_ID

    def session(self) -> Object:
        spec = self.spec
        return {
            "apiVersion": names.API_VERSION,
            "kind": "AliquotSession",
            "metadata": {
                "name": spec.id,
                "labels": self._labels(),
                "finalizers": [names.FINALIZER],
            },
            "spec": {
                "session": spec.session_id,
                "sessionName": spec.session_name,
                "user": spec.user_name,
                "image": self._image,
                "notebook": spec.command is None,
                "cards": sum(len(member.cards) for member in spec.members),
                "claims": [claim_of(mount.volume_id, mount.source) for mount in spec.mounts],
                "startDeadlineMs": spec.start_deadline_ms,
                "members": [
                    {to_camel(key): value for key, value in member.model_dump().items()}
                    for member in spec.members
                ],
            },
        }

    def owned(self, name: str, owner_uid: str) -> Object:
        """The metadata of something that goes when the `AliquotSession` does."""
        owner = {
            "apiVersion": names.API_VERSION,
            "kind": "AliquotSession",
            "name": self.spec.id,
            "uid": owner_uid,
            "controller": True,
        }
        return {"name": name, "labels": self._labels(), "ownerReferences": [owner]}

    def secret(self, owner_uid: str) -> Object:
        spec = self.spec
        values = containers.account_files(spec.user_name, self._user_id)
        environment = self._environment(spec.members[0])
        values |= {_key(name): value for name, value in environment.items() if self._hides(name)}
        if spec.registry:
            values[".dockerconfigjson"] = _docker_config(spec.registry)
        return {
            "metadata": self.owned(spec.id, owner_uid),
            "type": "kubernetes.io/dockerconfigjson" if spec.registry else "Opaque",
            "immutable": True,  # so no kubelet keeps a watch on it
            "stringData": values,
        }

    def card_claim(self, member: MemberSpec, owner_uid: str) -> Object:
        metadata = self.owned(names.pod_name(Member(self.spec.id, member.rank)), owner_uid)
        return dra.claim(metadata, member, self.settings.device_class)

    def pod(self, member: MemberSpec, node: Node, owner_uid: str) -> Object:
        spec, settings = self.spec, self.settings
        metadata = self.owned(names.pod_name(Member(spec.id, member.rank)), owner_uid)
        metadata["finalizers"] = [names.FINALIZER]
        container = self._container(member)
        # HAMi refuses a pod that has `nodeName`.
        pinned = {"key": "metadata.name", "operator": "In", "values": [member.node]}
        terms = {"nodeSelectorTerms": [{"matchFields": [pinned]}]}
        pod: Object = {
            "restartPolicy": "Never",
            "automountServiceAccountToken": False,
            "enableServiceLinks": False,
            "terminationGracePeriodSeconds": max(1, _seconds(spec.grace_ms)),
            "affinity": {"nodeAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": terms}},
            "tolerations": settings.tolerations,
            "securityContext": self._identity(),
            "containers": [container],
            "volumes": self._volumes(member),
        }
        if len(spec.members) > 1:
            gathering.add_wait(pod, container)
        if settings.runtime_class:
            pod["runtimeClassName"] = settings.runtime_class
        if spec.registry:
            pod["imagePullSecrets"] = [{"name": spec.id}]
        if spec.max_runtime_ms is not None:
            # The operator enforces the cap exactly. This holds while there is no operator.
            pod["activeDeadlineSeconds"] = _seconds(spec.start_deadline_ms + spec.max_runtime_ms)
        if member.cards and node.families:
            request = hami.request(member, node.families[member.cards[0]])
            container["resources"]["limits"] |= request.limits
            metadata["annotations"] = request.annotations
            pod["schedulerName"] = settings.hami_scheduler
        else:
            metadata["labels"] |= hami.IGNORE_LABEL
            if member.cards and node.by_claim:
                dra.use_claim(pod, container, metadata["name"])
            elif member.cards:
                container["resources"]["limits"][hami.NVIDIA_RESOURCE] = str(len(member.cards))
        if not member.cards or node.families.get(member.cards[0], hami.NVIDIA) != hami.NVIDIA:
            # CUDA images say `all`, and NVIDIA's container runtime obeys.
            container["env"].append({"name": "NVIDIA_VISIBLE_DEVICES", "value": "none"})
        if not member.cards and set(node.families.values()) - {hami.NVIDIA}:
            # Ascend's obeys an image too.
            container["env"].append({"name": "ASCEND_VISIBLE_DEVICES", "value": ""})
        return {"metadata": metadata, "spec": pod}

    def _labels(self) -> dict[str, str]:
        return {
            names.OPERATOR_LABEL: self.settings.namespace,
            names.RUN_LABEL: self.spec.id,
            names.SESSION_LABEL: self.spec.session_id,
            **({names.CIRCLE_LABEL: self.spec.circle} if self.spec.circle else {}),
        }

    def _environment(self, member: MemberSpec) -> dict[str, str]:
        """No pod has an address yet: `_variable` puts references in place of these."""
        return containers.environment_of(self.spec, member, ["127.0.0.1"] * len(self.spec.members))

    def _variable(self, name: str, value: str) -> Object:
        if self._hides(name):
            source: Object | None = {"secretKeyRef": {"name": self.spec.id, "key": _key(name)}}
        else:
            source = gathering.source_of(name, len(self.spec.members))
        return {"name": name, **({"valueFrom": source} if source else {"value": _verbatim(value)})}

    def _hides(self, name: str) -> bool:
        is_users = name in self.spec.env and name != "ALIQUOT_RANK" and not is_reserved(name)
        return is_users or name == "JUPYTER_TOKEN"

    def _container(self, member: MemberSpec) -> Object:
        spec = self.spec
        environment = self._environment(member)
        if slices.is_slice(member):
            # HAMi would otherwise lift the cap on cores whenever the neighbours rest.
            environment["GPU_CORE_UTILIZATION_POLICY"] = "force"
        booked = {"cpu": f"{member.cpu_milli}m", "memory": f"{member.memory_mib}Mi"}
        if member.borrows:
            # Its lenders' requests may fill the node, and this also lets them go first.
            booked["cpu"] = "1m"
        burst = {"cpu": f"{math.ceil(member.cpu_milli * self.settings.cpu_burst)}m"}
        is_preloaded = self._image.startswith("localhost/")
        container: Object = {
            "name": names.CONTAINER,
            "image": self._image,
            "imagePullPolicy": "IfNotPresent" if is_preloaded else self.settings.image_pull_policy,
            "command": ["/bin/sh", "-c", _verbatim(entry.SCRIPT), "sh"],
            "args": [_verbatim(argument) for argument in containers.command_of(spec)],
            "workingDir": containers.HOME,
            "env": [self._variable(name, value) for name, value in environment.items()],
            "resources": {"requests": booked, "limits": booked | burst},
            "lifecycle": {"preStop": {"exec": {"command": ["/bin/sh", "-c", entry.STOP_HOOK]}}},
            "securityContext": {
                "allowPrivilegeEscalation": False,
                "capabilities": {"drop": ["ALL"]},
            },
            "volumeMounts": self._mounts(),
        }
        if spec.command is None:
            container["startupProbe"] = {
                "httpGet": {"path": "/api", "port": containers.APP_PORT},
                "periodSeconds": 1,
                "timeoutSeconds": 5,
                "failureThreshold": max(1, _seconds(spec.start_deadline_ms)),
            }
        return container

    def _identity(self) -> Object:
        identity: Object = {
            "runAsNonRoot": True,
            "runAsUser": self._user_id,
            "runAsGroup": self._user_id,
            "seccompProfile": {"type": "RuntimeDefault"},
        }
        # `fsGroup` opens a new volume to the user. It holds for the whole pod, so it would also
        # re-own a registered claim. And by default it would add group rights to every file at
        # each start, which ssh refuses.
        if not any(_is_claim(mount) and not mount.read_only for mount in self.spec.mounts):
            identity |= {"fsGroup": self._user_id, "fsGroupChangePolicy": "OnRootMismatch"}
        return identity

    def _volumes(self, member: MemberSpec) -> list[Object]:
        accounts = [{"key": name, "path": name} for name in ("passwd", "group")]
        volumes: list[Object] = [
            {"name": "accounts", "secret": {"secretName": self.spec.id, "items": accounts}},
            {
                "name": "shm",
                "emptyDir": {"medium": "Memory", "sizeLimit": f"{member.memory_mib}Mi"},
            },
        ]
        for mount in self.spec.mounts:
            claim = {
                "claimName": claim_of(mount.volume_id, mount.source),
                "readOnly": mount.read_only,
            }
            volumes.append({"name": mount.volume_id, "persistentVolumeClaim": claim})
        if not any(mount.is_home for mount in self.spec.mounts):
            volumes.append({"name": "scratch", "emptyDir": {}})
        return volumes

    def _mounts(self) -> list[Object]:
        mounts: list[Object] = [
            {"name": "accounts", "mountPath": f"/etc/{name}", "subPath": name, "readOnly": True}
            for name in ("passwd", "group")
        ]
        mounts.append({"name": "shm", "mountPath": "/dev/shm"})
        if not any(mount.is_home for mount in self.spec.mounts):
            mounts.append({"name": "scratch", "mountPath": containers.HOME})
        return mounts + [
            {"name": m.volume_id, "mountPath": containers.path_of(m), "readOnly": m.read_only}
            for m in sorted(self.spec.mounts, key=lambda mount: not mount.is_home)
        ]


def _is_claim(mount: Mount) -> bool:
    return (mount.source or "").startswith(_CLAIM)


def _key(variable: str) -> str:
    """In the Secret, whose keys have at most 253 characters."""
    return f"env.{variable}"[:253]


def _verbatim(text: str) -> str:
    """The kubelet would expand `$(NAME)` and halve `$$`."""
    return text.replace("$", "$$")


def _seconds(milliseconds: int) -> int:
    return min(math.ceil(milliseconds / 1000), _MAX_SECONDS)


def _docker_config(login: RegistryLogin) -> str:
    auth = base64.b64encode(f"{login.username}:{login.password}".encode()).decode()
    return json.dumps({"auths": {login.host: {"auth": auth}}})
