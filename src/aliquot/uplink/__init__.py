"""What the operator and the gateway share: their settings, keys and connection to the server."""
