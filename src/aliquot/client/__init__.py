"""The Python SDK: `Client`, the objects that it returns and the errors that it raises."""

from aliquot.client._client import Client
from aliquot.client._sessions import WaitTimeoutError
from aliquot.client._values import CLEAR
from aliquot.client.credentials import Credentials
from aliquot.model.api.allowances import Allowance, CreditRequest, Expiry, Renewal
from aliquot.model.api.apps import App
from aliquot.model.api.catalog import Image, Offering, Preset, Registry
from aliquot.model.api.credits import LedgerEntry, Wallet, WriteOff
from aliquot.model.api.events import Event
from aliquot.model.api.fleet import (
    Card,
    Check,
    CheckResult,
    Cluster,
    JoinableCluster,
    Node,
    NodePool,
)
from aliquot.model.api.fleet_map import Availability, FleetMap, MapCard, MapNode, Slice
from aliquot.model.api.people import (
    AuditEntry,
    Group,
    InvitedUser,
    Key,
    Membership,
    NewKey,
    Organization,
    User,
)
from aliquot.model.api.policies import EffectivePolicy, Policy, Setting
from aliquot.model.api.secrets import Secret
from aliquot.model.api.sessions import (
    Alternative,
    Browsing,
    HistoryNode,
    HistoryRun,
    Quote,
    Session,
    SessionEvent,
    SessionTicket,
    TicketRequest,
    Usage,
    Wait,
)
from aliquot.model.api.ssh import SshGateway, SshKey, SshSettings
from aliquot.model.api.storage import StoragePool, Volume
from aliquot.model.errors import (
    AliquotError,
    ConflictError,
    ForbiddenError,
    InvalidError,
    NotFoundError,
    RateLimitedError,
    TooLargeError,
    UnauthenticatedError,
    UnavailableError,
)

__all__ = [
    "CLEAR",
    "AliquotError",
    "Allowance",
    "Alternative",
    "App",
    "AuditEntry",
    "Availability",
    "Browsing",
    "Card",
    "Check",
    "CheckResult",
    "Client",
    "Cluster",
    "ConflictError",
    "Credentials",
    "CreditRequest",
    "EffectivePolicy",
    "Event",
    "Expiry",
    "FleetMap",
    "ForbiddenError",
    "Group",
    "HistoryNode",
    "HistoryRun",
    "Image",
    "InvalidError",
    "InvitedUser",
    "JoinableCluster",
    "Key",
    "LedgerEntry",
    "MapCard",
    "MapNode",
    "Membership",
    "NewKey",
    "Node",
    "NodePool",
    "NotFoundError",
    "Offering",
    "Organization",
    "Policy",
    "Preset",
    "Quote",
    "RateLimitedError",
    "Registry",
    "Renewal",
    "Secret",
    "Session",
    "SessionEvent",
    "SessionTicket",
    "Setting",
    "Slice",
    "SshGateway",
    "SshKey",
    "SshSettings",
    "StoragePool",
    "TicketRequest",
    "TooLargeError",
    "UnauthenticatedError",
    "UnavailableError",
    "Usage",
    "User",
    "Volume",
    "Wait",
    "WaitTimeoutError",
    "Wallet",
    "WriteOff",
]
