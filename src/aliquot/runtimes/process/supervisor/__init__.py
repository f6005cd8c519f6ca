"""The program that looks after one member, whatever becomes of operator and gateway.

There is one for each member, so it uses only the standard library, to start fast and stay small.
"""
