"""Rules that watch the fleet, the alerts that they raise, and silences."""
