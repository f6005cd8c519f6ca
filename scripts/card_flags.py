"""Prints the flag with which `make run` simulates two cards on a machine that has none."""

from aliquot.runtimes.cards.machine import has_real_cards

# `up` remembers the flag, so it must be taken back once the machine has cards.
print("--simulate-gpus", "none" if has_real_cards() else "2xA100:80GiB")
