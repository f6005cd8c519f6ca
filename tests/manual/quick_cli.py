"""The real command line without its start-up cost, which hundreds of examples would each pay.

`serve SOCKET` imports it once. `call SOCKET ARGUMENTS` has a fork of that process run it, with the
caller's arguments, folder, variables and streams.
"""

import marshal
import os
import socket
import sys


def call(address, *arguments):
    with socket.socket(socket.AF_UNIX, socket.SOCK_SEQPACKET) as link:
        link.connect(address)
        request = marshal.dumps((arguments, os.getcwd(), dict(os.environ)))  # noqa: PTH109
        socket.send_fds(link, [request], [0, 1, 2])
        sys.exit(int(link.recv(16)))


def serve(address):
    import gc
    import importlib
    import signal

    from aliquot.cli.main import COMMANDS, main
    from aliquot.client import Client

    for section in COMMANDS.values():
        for target, _ in section.values():
            importlib.import_module(f"aliquot.cli.{target.partition(':')[0]}")
    with Client("http://localhost", "unused") as client:
        for part in Client.__annotations__:
            getattr(client, part)
    gc.freeze()

    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    with socket.socket(socket.AF_UNIX, socket.SOCK_SEQPACKET) as listener:
        listener.bind(address)
        listener.listen()
        print("ready", flush=True)
        while True:
            with listener.accept()[0] as link:
                if not os.fork():
                    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
                    _answer(link, main)


def _answer(link, main):
    code = 1
    try:
        request, streams, _, _ = socket.recv_fds(link, 2**18, 3)
        arguments, folder, variables = marshal.loads(request)
        for number, stream in enumerate(streams):
            os.dup2(stream, number)
            os.close(stream)
        os.chdir(folder)
        os.environ.clear()
        os.environ.update(variables)
        sys.argv = ["aliquot", *arguments]
        main()
    except SystemExit as end:
        code = end.code
    finally:
        link.send(b"%d" % code)
        os._exit(0)


if __name__ == "__main__":
    {"call": call, "serve": serve}[sys.argv[1]](*sys.argv[2:])
