"""Aliquot shares GPUs. The Python SDK is `aliquot.client`."""

__version__ = "0.1.0"
