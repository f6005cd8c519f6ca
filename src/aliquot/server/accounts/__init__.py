"""Ways to get an account and into it: providers, sign-up, devices, recovery; and roles."""
