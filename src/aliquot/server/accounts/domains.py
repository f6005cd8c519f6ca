from aliquot.model.errors import ForbiddenError


def require_in_domains(email: str, domains: list[str]) -> None:
    host = "." + email.rpartition("@")[2]
    if domains and not any(host.endswith("." + domain) for domain in domains):
        raise ForbiddenError(f"Use an address at {' or '.join(domains)}.", "wrong_domain")
