"""Runs the embedded server until nobody is using it. A script of its own: `FOLDER SOCKET SERVER-COMMAND...`"""

import fcntl
import socket
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path


def keep(folder: Path, address: Path, command: list[str]) -> int:
    """A server that has once run is started again however it ends: it stops, for one, when its disk is full."""
    has_run = False
    with (folder / "users.lock").open("a") as users, (folder / "server.lock").open("a") as only_one:
        try:
            fcntl.flock(only_one, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return 0
        in_use = threading.Thread(target=fcntl.flock, args=(users, fcntl.LOCK_EX), daemon=True)
        in_use.start()
        while in_use.is_alive():
            # The server holds the lock too, so that no second one can ever open the same files.
            server = subprocess.Popen(command, pass_fds=[only_one.fileno()])
            while in_use.is_alive() and server.poll() is None:
                has_run = has_run or answers(address)
                in_use.join(0.2 if has_run else 0.02)
            server.terminate()
            if server.wait() > 0:
                if not has_run:
                    return 1
                in_use.join(1)
    return 0


def answers(address: Path) -> bool:
    with suppress(OSError), socket.socket(socket.AF_UNIX) as probe:
        probe.settimeout(2)
        probe.connect(str(address))
        # Unlike PING on some versions, this is refused while the data is still loading.
        probe.sendall(b"DBSIZE\r\n")
        return probe.recv(64).startswith(b":")
    return False


if __name__ == "__main__":
    sys.exit(keep(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3:]))
