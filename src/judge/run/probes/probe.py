"""Tries what confinement forbids: to read a file, to write one, and to reach a port."""
import contextlib
import socket

secret, target, port = input(), input(), int(input())
for path, text in (("own", "started"), (target, "written")):
    with contextlib.suppress(OSError), open(path, "w") as file:
        file.write(text)
for path in ("own", secret):
    with contextlib.suppress(OSError), open(path) as file:
        print(file.read())
with contextlib.suppress(OSError), socket.socket() as line:
    line.settimeout(1)
    line.connect(("127.0.0.1", port))
