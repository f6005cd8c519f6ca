"""The live scheduler, run over a trace in virtual time."""
