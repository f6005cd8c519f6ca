"""What the server takes from this subject."""

from aliquot.server.billing import account_routes, invoice_routes, product_routes, report_routes
from aliquot.server.billing.check import check_invoices, check_rollups
from aliquot.server.billing.chores import keep_books, renew_plans_and_post
from aliquot.server.billing.customers import contract_of, forget_tenant

__all__ = ["CHECKS", "CHORES", "ROUTERS", "contract_of", "forget_tenant"]

ROUTERS = (
    report_routes.router,
    product_routes.router,
    account_routes.router,
    invoice_routes.router,
)
CHECKS = (check_rollups, check_invoices)
CHORES = (renew_plans_and_post, keep_books)
