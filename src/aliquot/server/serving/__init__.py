"""Model endpoints: parents of replicas, which are ordinary sessions."""
