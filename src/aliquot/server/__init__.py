"""The API, the scheduler loop and the meter, cut by subject. `app` wires the subjects together."""
