"""Volumes are claims in their organization's namespace."""

from dataclasses import dataclass

from aliquot.model.errors import InvalidError
from aliquot.model.ids import is_id
from aliquot.model.quantities import format_size
from aliquot.model.sync import DesiredVolume, FoundVolume, VolumeReport
from aliquot.runtimes.kubernetes import names
from aliquot.runtimes.kubernetes.api import Api, ApiError
from aliquot.runtimes.kubernetes.manifests import claim_of, nfs_export
from aliquot.runtimes.kubernetes.mirror import Key, Mirror
from aliquot.runtimes.kubernetes.names import Object
from aliquot.runtimes.kubernetes.nodes import Node
from aliquot.runtimes.kubernetes.settings import KubernetesSettings
from aliquot.runtimes.kubernetes.tenancy import Namespaces
from aliquot.runtimes.kubernetes.values import mib

_MANY_NODES = ("ReadWriteMany", "ReadOnlyMany")
_DEFAULT_CLASS = "storageclass.kubernetes.io/is-default-class"


@dataclass(frozen=True)
class Claim:
    phase: str
    size_mib: int
    storage_class: str
    volume: str | None
    is_for_one_node: bool
    is_deleted: bool

    @classmethod
    def read(cls, claim: Object) -> "Claim":
        spec = claim["spec"]
        return cls(
            phase=claim.get("status", {}).get("phase", "Pending"),
            size_mib=mib(spec["resources"]["requests"]["storage"]),
            storage_class=spec.get("storageClassName", ""),
            volume=spec.get("volumeName"),
            is_for_one_node=not any(mode in _MANY_NODES for mode in spec["accessModes"]),
            is_deleted="deletionTimestamp" in claim["metadata"],
        )


@dataclass(frozen=True)
class StorageClass:
    is_default: bool
    waits_for_a_pod: bool

    @classmethod
    def read(cls, item: Object) -> "StorageClass":
        is_default = item["metadata"].get("annotations", {}).get(_DEFAULT_CLASS) == "true"
        return cls(is_default, item.get("volumeBindingMode") == "WaitForFirstConsumer")


def _node_terms(volume: Object) -> list[Object]:
    terms: list[Object] = (
        volume["spec"].get("nodeAffinity", {}).get("required", {}).get("nodeSelectorTerms", [])
    )
    return terms


class Volumes:
    """Looking at a volume costs no call: everything is read from mirrors."""

    def __init__(
        self, api: Api, settings: KubernetesSettings, namespaces: Namespaces, nodes: Mirror[Node]
    ) -> None:
        self._api = api
        self._settings = settings
        self._namespaces = namespaces
        self._nodes = nodes
        self.claims = Mirror(api, names.path("persistentvolumeclaims"), Claim.read)
        self.classes = Mirror(api, names.path("storageclasses"), StorageClass.read)
        self.places = Mirror(api, names.path("persistentvolumes"), _node_terms)
        self._not_grown: dict[Key, tuple[int, str]] = {}

    def class_names(self) -> list[str]:
        classes = sorted(self.classes.items.items(), key=lambda c: (not c[1].is_default, c[0]))
        return [name for (_, name), _ in classes]

    def is_unbound(self, key: Key) -> bool:
        return key in self.claims.items and self.claims.items[key].phase == "Pending"

    def is_for_one_node(self, key: Key) -> bool:
        return key in self.claims.items and self.claims.items[key].is_for_one_node

    def key_of(self, volume: DesiredVolume) -> Key:
        namespace = names.namespace_of(self._settings.namespace, volume.organization_id)
        return namespace, claim_of(volume.id, volume.source)

    def found(self) -> list[FoundVolume]:
        """Claims without a storage class only stand for registered exports."""
        self.claims.require_current()
        prefix = names.namespace_of(self._settings.namespace, "")
        return [
            FoundVolume(
                id=name,
                organization_id=organization,
                size_mib=claim.size_mib,
                storage_class=claim.storage_class,
            )
            for (namespace, name), claim in self.claims.items.items()
            if namespace.startswith(prefix)
            and is_id(organization := namespace.removeprefix(prefix), "org")
            if is_id(name, "vol") and claim.storage_class and not claim.is_deleted
        ]

    async def sync(self, volume: DesiredVolume, mounted_on: str | None) -> VolumeReport:
        """`mounted_on` is a node on which a live run has it."""
        self.claims.require_current()
        key = self.key_of(volume)
        if volume.want == "deleted":
            return await self._delete(volume, key)
        try:
            await self._namespaces.prepare(key[0])
            claim = self.claims.items.get(key) or await self._create(volume, key)
        except InvalidError as error:
            return VolumeReport(id=volume.id, state="failed", message=error.message)
        except ApiError as error:
            self._namespaces.doubt(key[0])
            if error.answer not in (403, 422):
                raise
            return VolumeReport(id=volume.id, state="failed", message=error.message)
        if claim is None:
            return VolumeReport(id=volume.id, state="pending")
        if claim.is_deleted or claim.phase == "Lost":
            message = f"Its claim {key[1]} is being deleted, or has lost its storage."
            return VolumeReport(id=volume.id, state="failed", message=message)
        kind = self.classes.items.get(("", claim.storage_class))
        if claim.phase == "Pending" and not (kind and kind.waits_for_a_pod):
            message = f"The claim {key[1]} is waiting for its storage."
            return VolumeReport(id=volume.id, state="pending", message=message)
        return VolumeReport(
            id=volume.id,
            state="ready",
            message=await self._grow(volume, key, claim),
            node=self._only_node(claim) or (mounted_on if claim.is_for_one_node else None),
        )

    async def _create(self, volume: DesiredVolume, key: Key) -> Claim | None:
        namespace, name = key
        if name != volume.id:
            raise InvalidError(f"There is no claim {name} in the namespace {namespace}.")
        labels = {names.OPERATOR_LABEL: self._settings.namespace}
        size = {"storage": f"{max(1, volume.size_mib)}Mi"}
        spec: Object = {"resources": {"requests": size}}
        if volume.source:
            spec |= {
                "accessModes": ["ReadWriteMany"],
                "storageClassName": "",
                "volumeName": _export_name(key),
            }
            export = {
                "capacity": size,
                "accessModes": ["ReadWriteMany"],
                "persistentVolumeReclaimPolicy": "Retain",
                "claimRef": {"namespace": namespace, "name": name},
                "nfs": nfs_export(volume.source),
            }
            metadata = {"name": _export_name(key), "labels": labels}
            await self._api.create(
                names.path("persistentvolumes"), {"metadata": metadata, "spec": export}
            )
        elif ("", volume.storage_class) not in self.classes.items:
            raise InvalidError(f"The cluster has no storage class {volume.storage_class!r}.")
        else:
            shared = volume.storage_class in self._settings.shared_storage_classes
            spec |= {
                "accessModes": ["ReadWriteMany" if shared else "ReadWriteOnce"],
                "storageClassName": volume.storage_class,
            }
        made = await self._api.create(
            names.path("persistentvolumeclaims", namespace),
            {"metadata": {"name": name, "labels": labels}, "spec": spec},
        )
        return Claim.read(made) if made else None

    async def _grow(self, volume: DesiredVolume, key: Key, claim: Claim) -> str | None:
        """Why it is smaller than wanted, if it is. It can still be used."""
        if volume.source or claim.size_mib >= volume.size_mib or claim.phase != "Bound":
            return None
        if self._not_grown.get(key, (0, ""))[0] != volume.size_mib:
            larger = {"spec": {"resources": {"requests": {"storage": f"{volume.size_mib}Mi"}}}}
            try:
                await self._api.patch(names.path("persistentvolumeclaims", *key), larger)
            except ApiError as error:
                if error.answer not in (403, 422):
                    raise
                message = f"It stays at {format_size(claim.size_mib)}. {error.message}"
                self._not_grown[key] = volume.size_mib, message
            else:
                return None
        return self._not_grown[key][1]

    async def _delete(self, volume: DesiredVolume, key: Key) -> VolumeReport:
        self._not_grown.pop(key, None)
        if key[1] != volume.id:  # a registered claim is only let go of
            return VolumeReport(id=volume.id, state="deleted")
        address = names.path("persistentvolumeclaims", *key)
        claim = self.claims.items.get(key)
        # The mirror may not have one that was made a moment ago.
        if claim or await self._api.get(address):
            if not (claim and claim.is_deleted):
                await self._api.delete(address)
            return VolumeReport(id=volume.id, state="pending", message="It is being deleted.")
        if ("", _export_name(key)) in self.places.items:
            await self._api.delete(names.path("persistentvolumes", name=_export_name(key)))
        return VolumeReport(id=volume.id, state="deleted")

    def _only_node(self, claim: Claim) -> str | None:
        terms = self.places.items.get(("", claim.volume or ""))
        if not terms:
            return None
        nodes = self._nodes.items.values()
        matching = [node.name for node in nodes if any(_matches(term, node) for term in terms)]
        return matching[0] if len(matching) == 1 else None


def _export_name(key: Key) -> str:
    return "-".join(key)


def _matches(term: Object, node: Node) -> bool:
    values = {**node.labels, "metadata.name": node.name}
    for rule in (*term.get("matchExpressions", []), *term.get("matchFields", [])):
        value, operator = values.get(rule["key"]), rule["operator"]
        holds = value in rule["values"] if operator in ("In", "NotIn") else value is not None
        if holds == (operator in ("NotIn", "DoesNotExist")):
            return False
    return True
