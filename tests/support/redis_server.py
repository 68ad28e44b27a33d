"""A real Redis on a port, or a cluster of three, which a test can stop and start."""

import resource
import socket
import subprocess
import time

import redis

from otherchair.storage.embedded import server_program


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class RedisServer:
    def __init__(self, folder, *options):
        self._folder, self._port, self._options = folder, free_port(), options
        self.url = f"redis://127.0.0.1:{self._port}/0"

    def start(self):
        options = ["--port", str(self._port), "--bind", "127.0.0.1", "--dir", self._folder, "--appendonly", "yes"]
        options += ["--appendfsync", "always", *self._options]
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

    @property
    def is_running(self):
        return self._process.poll() is None

    def limit_files(self, more_bytes):
        largest = max(path.stat().st_size for path in self._folder.rglob("*.aof"))
        resource.prlimit(self._process.pid, resource.RLIMIT_CORE, (0, 0))
        resource.prlimit(self._process.pid, resource.RLIMIT_FSIZE, (largest + more_bytes,) * 2)

    def command(self, *words):
        with redis.Redis("127.0.0.1", self._port, protocol=2) as client:
            return client.execute_command(*words)


class RedisCluster:
    """Three primaries that share the slots."""

    def __init__(self, folder):
        self.nodes, self._buses = [], [free_port() for _ in range(3)]
        for bus in self._buses:
            (home := folder / str(bus)).mkdir()
            options = ["--cluster-enabled", "yes", "--cluster-port", str(bus), "--cluster-require-full-coverage", "no"]
            self.nodes.append(RedisServer(home, *options))
        self.url = self.nodes[0].url

    def start(self):
        for number, node in enumerate(self.nodes):
            node.start()
            node.command("CLUSTER", "ADDSLOTSRANGE", 16384 * number // 3, 16384 * (number + 1) // 3 - 1)
            for other, bus in zip(self.nodes[:number], self._buses, strict=False):
                node.command("CLUSTER", "MEET", "127.0.0.1", other._port, bus)
        self.wait_until_whole()

    def wait_until_whole(self):
        for _ in range(600):
            reports = [node.command("CLUSTER", "INFO") for node in self.nodes]
            if all(b"cluster_state:ok" in report and b"slots_ok:16384" in report for report in reports):
                return
            time.sleep(0.05)
        raise TimeoutError("The cluster did not form")

    def empty(self):
        for node in self.nodes:
            node.command("FLUSHALL")
            node.command("SCRIPT", "FLUSH")

    def stop(self):
        for node in self.nodes:
            node.stop()
