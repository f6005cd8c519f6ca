"""`python -m aliquot.server.openapi` prints the API's description. It needs no database."""

import json

from aliquot.server.api import bare_api

if __name__ == "__main__":
    print(json.dumps(bare_api().openapi(), indent=2))
