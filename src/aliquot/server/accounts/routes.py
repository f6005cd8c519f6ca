from aliquot.server.accounts import (
    custom_roles,
    devices,
    provider_sign_in,
    providers,
    recovery,
    service_accounts,
    sign_up,
)

ROUTERS = tuple(
    module.router
    for module in (
        provider_sign_in,
        devices,
        recovery,
        sign_up,
        providers,
        service_accounts,
        custom_roles,
    )
)

TENANT_DELETING = (
    providers.refuse_deleting_mapped_tenant,
    sign_up.forget_tenant,
    custom_roles.forget_tenant,
)
