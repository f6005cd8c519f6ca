from aliquot.model.api.branding import BrandingUpdate
from aliquot.model.api.notifications import MailServerUpdate, WebhookUpdate
from aliquot.model.api.providers import ProviderUpdate


def test_optional_secrets_stay_out_of_a_repr():
    """Pydantic ignores `repr=False` on one side of a union, and warns on the user's terminal."""
    requests = (
        BrandingUpdate(logo="hidden"),
        MailServerUpdate(host="mail.test", sender="a@mail.test", password="hidden"),
        WebhookUpdate(url="https://hooks.test/hidden"),
        ProviderUpdate(client_secret="hidden"),
    )
    assert "hidden" not in repr(requests)
