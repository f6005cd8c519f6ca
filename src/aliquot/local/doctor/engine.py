"""Checks for the docker runtime: the engine, the firewall, and the way cards get in."""

import shutil
from pathlib import Path

from aliquot.local.doctor.findings import Finding, fault, ok, warning
from aliquot.model.errors import AliquotError
from aliquot.runtimes.docker.engine import EngineFacts, ask_engine
from aliquot.runtimes.docker.firewall import missing_for_firewall
from aliquot.runtimes.docker.networks import unfenced
from aliquot.runtimes.docker.planning import cdi_name

CDI_FOLDERS = (Path("/etc/cdi"), Path("/run/cdi"))

_TOOLKIT = "Install the NVIDIA Container Toolkit"


async def check_engine(cards: list[str]) -> list[Finding]:
    try:
        facts = await ask_engine()
    except AliquotError as error:
        remedy = "`systemctl enable --now docker`, or `systemctl enable --now podman.socket`."
        return [fault("engine", error.message, remedy if error.code == "no_engine" else None)]
    findings = [ok("engine", f"{facts.name} {facts.version} answers."), _check_firewall(facts)]
    if not facts.limits_memory:
        remedy = "Boot with the kernel's memory cgroup: cgroup_enable=memory."
        findings.append(fault("memory-limits", "The engine cannot limit memory.", remedy))
    return [*findings, _check_toolkit(facts, cards)] if cards else findings


def _check_firewall(facts: EngineFacts) -> Finding:
    missing = missing_for_firewall()
    if missing is None:
        return ok("firewall", "Aliquot can keep sessions from this machine and private networks.")
    remedy = "Install iptables, and run Aliquot as root."
    if facts.is_podman:
        return fault("firewall", unfenced(missing), remedy)
    message = f"Sessions can reach this machine and its private networks, since {missing}."
    return warning("firewall", message, remedy)


def _check_toolkit(facts: EngineFacts, cards: list[str]) -> Finding:
    if facts.is_podman:
        files = [file for folder in CDI_FOLDERS for file in folder.glob("*") if file.is_file()]
        specs = "".join(file.read_text(errors="replace") for file in files)
        if absent := [uuid for uuid in cards if uuid not in specs]:
            remedy = f"{_TOOLKIT}, and run `nvidia-ctk cdi generate --output=/etc/cdi/nvidia.yaml`."
            return fault("toolkit", f"No CDI file describes the card {absent[0]}.", remedy)
    elif not facts.cdi_devices.issuperset(map(cdi_name, cards)):
        if shutil.which("nvidia-container-runtime-hook"):
            return ok("toolkit", "Containers get cards through the NVIDIA Container Toolkit.")
        remedy = f"{_TOOLKIT}, and restart Docker."
        return fault("toolkit", "Docker has no way to give a container a card.", remedy)
    return ok("toolkit", "Containers get cards through CDI.")
