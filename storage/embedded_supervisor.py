"""Runs the embedded server until nobody is using it. A script of its own: `keeper.py FOLDER SERVER-COMMAND...`"""

import fcntl
import subprocess
import sys
import threading
from pathlib import Path


def keep(folder: Path, command: list[str]) -> int:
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
                in_use.join(0.2)
            server.terminate()
            if server.wait() > 0:
                return 1
    return 0


if __name__ == "__main__":
    sys.exit(keep(Path(sys.argv[1]), sys.argv[2:]))
