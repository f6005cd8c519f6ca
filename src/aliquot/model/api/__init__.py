"""The bodies of the HTTP API, one module a subject.

In an update, a field that is left out stays as it is. States, kinds and reasons in replies are
plain strings, because later releases add values.
"""
