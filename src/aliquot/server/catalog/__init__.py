"""What can be asked for: offerings, presets and images."""
