"""The cards of one machine, real or simulated, for the runtimes that have only one."""
