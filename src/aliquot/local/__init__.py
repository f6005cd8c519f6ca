"""`aliquot up` and `down`: the server, the operator and the gateway on one machine."""
