"""Templates of a session, published in versions."""
