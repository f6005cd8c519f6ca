"""Ways to run sessions. Each implements `interface`, and passes one contract test suite."""
