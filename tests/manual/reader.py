"""What the manual's examples take for granted: a few people, a few files and a session."""

import shutil
from datetime import UTC, datetime

from PIL import Image

from aliquot.client import CLEAR
from aliquot.local.certificates import Authority
from tests.manual.pages import CHECKOUT
from tests.manual.terminal import plain_variables
from tests.ssh.laptop import make_key
from tests.support.installation import Installation

GROUPS = ("acme/vision", "uni/ml-101", "uni/visitors")
PEOPLE = {
    "ada@acme.example": "acme/vision",
    "bob@acme.example": "acme/vision",
    "kim@uni.example": "uni/visitors",
}
NODE = "gpu-1"

_PROGRAM = "import sys; print(*sys.argv)\n"
_FILES = {
    **dict.fromkeys(("prepare.py", "train.py", "report.py", "evaluate.py"), _PROGRAM),
    "server.py": (CHECKOUT / "tests/serving/stand_in.py").read_text(),
    "class.csv": "Name,E-mail Address\nStudent One,student-1@uni.example\n",
    "images/labels.csv": "1.png,cat\n",
    "runs/best.pt": "weights\n",
    "token.txt": "not-a-real-token\n",
}


def write_samples(folder):
    for name, text in _FILES.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    Image.new("RGB", (32, 32), "teal").save(folder / "logo.png")
    return folder


def write_certificate(folder):
    authority = Authority(folder / "tls", datetime.now(UTC))
    authority.renew(["aliquot.example.org"], datetime.now(UTC))
    for name in ("cert.pem", "key.pem"):
        shutil.copy(authority.certificate.chain_file, folder / name)


class SharedInstallation(Installation):
    """On the usual port and data directory. Its reader is a platform admin in `acme/vision`."""

    def __init__(self, folder):
        super().__init__(folder)
        self.port = 8700
        self.home = self.shell.home
        self.data_dir = self.home / ".local/share/aliquot"
        self.shell.env = plain_variables(self.home) | {
            "ALIQUOT_NODE_NAME": NODE,
            "ALIQUOT_NODE_CPU": "64",
            "ALIQUOT_NODE_MEMORY": "512GiB",
        }

    def furnish(self):
        self.start("--simulate-gpus", "8xA100:80GiB", "--trust-users")
        for organization in {group.split("/")[0] for group in GROUPS}:
            self.admin.organizations.create(organization)
        for group in GROUPS:
            self.admin.groups.create(group)
        for email, group in PEOPLE.items():
            self.admin.users.create(email, group=group)
        self.reader = self.add_user("reader@acme.example", group="acme/vision", funds="1000")
        self.admin.users.update("reader@acme.example", role="platform_admin")

        make_key(self.home / ".ssh/id_ed25519")
        (self.home / "datasets/imagenet").mkdir(parents=True)
        self.reader.volumes.create("datasets", "1GiB")
        sessions = self.reader.sessions
        self._train = sessions.wait(sessions.start(recipe="shell", name="train", preset="S"))
        sessions.streams(self._train).upload(f"{write_samples(self.folder / 'samples')}/.", ".")

    def invite_a_member(self):
        email = "member@acme.example"
        return self.admin.users.create(email, group="acme/vision", credits="100").sign_in_link

    def tidy(self):
        """Undoes whatever of one page would get in the way of the next."""
        admin, reader = self.admin, self.reader
        for parents in (reader.endpoints, reader.schedules):
            for parent in parents.list():
                parents.delete(parent.id)
        others = [it for it in admin.sessions.list(all_users=True) if it.id != self._train.id]
        for session in [admin.sessions.stop(it) for it in others]:
            while session.state != "terminated":
                session = admin.sessions.wait(session, "terminated", timeout="60s")
        for volume in reader.volumes.list():
            if volume.name not in ("home", "datasets"):
                reader.volumes.delete(volume.id)
        for policy in admin.policies.list():
            admin.policies.unset(policy.target, *(it.field for it in policy.settings))
        admin.nodes.update(NODE, pool=CLEAR)
        for cluster in admin.clusters.list():
            if cluster.name != "local":
                admin.clusters.delete(cluster.id)
