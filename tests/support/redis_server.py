"""A real Redis on a port, which a test can stop and start."""

import socket
import subprocess
import time

from otherchair.storage.embedded import server_program


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class RedisServer:
    def __init__(self, folder):
        self._folder, self._port = folder, free_port()
        self.url = f"redis://127.0.0.1:{self._port}/0"

    def start(self):
        options = ["--port", str(self._port), "--bind", "127.0.0.1", "--dir", self._folder, "--appendonly", "yes"]
        self._process = subprocess.Popen([server_program(self._folder), *options], stdout=subprocess.DEVNULL)
        for _ in range(1000):
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", self._port)) == 0:
                    probe.sendall(b"DBSIZE\r\n")
                    if probe.recv(64).startswith(b":"):
                        return
            time.sleep(0.01)
        raise TimeoutError("Redis did not start")

    def stop(self):
        self._process.kill()
        self._process.wait()
