"""Clusters, nodes, cards and node pools, and what is booked on them."""
