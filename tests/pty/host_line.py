"""A host, through arpg-host and real OpenSSH on loopback, for the benchmarks."""
import shutil
import socket
import statistics
import subprocess
import time
from collections import defaultdict
from pathlib import Path

from line import Line, carry, cpu_seconds
from ssh_line import LIFETIME_SECONDS, as_scratch_user

RUNS = "LLNJJHHYKKULNBY"
TICK_RATE = 100


class Host:
    def __init__(self, arpg: str, source: Path, folder: Path) -> None:
        self.folder, home = folder, folder / "host"
        self.state = home / "state"
        home.mkdir()
        shutil.copy(arpg, home / "arpg")
        shutil.copy(source / "scripts/arpg-host", home)
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.log = folder / "log"
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                ["timeout", "--foreground", str(LIFETIME_SECONDS), *as_scratch_user(home),
                 home / "arpg-host", "--dir", self.state, "--port", str(self.port), "--open",
                 "--max-players", "1000", "--max-newcomers", "1000"],
                stdout=log, stderr=log)
        while "Ctrl+C" not in self.log.read_text():
            if self.process.poll() is not None:
                raise RuntimeError(self.log.read_text())
            time.sleep(0.05)

    def connect(self, name: str, *command: str, port: int = 0) -> Line:
        options = ["IdentitiesOnly=yes", "IdentityAgent=none", "BatchMode=yes", "SendEnv=LANG",
                   "HostKeyAlias=arpg-host", f"UserKnownHostsFile={self.state}/known_hosts"]
        return Line(["/usr/bin/ssh", "-t", "-C", "-F", "none", "-p", str(port or self.port), "-i",
                     str(self.folder / name), *(f"-o{option}" for option in options),
                     "arpg@127.0.0.1", *command])

    def make_key(self, name: str) -> None:
        subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", self.folder / name],
                       check=True)

    def log_in(self, name: str, others: list[Line]) -> Line:
        """For the first time, as far as the title menu."""
        self.make_key(name)
        line = self.connect(name)
        wait_for(line, b"name?", others)
        line.type(f"{name}\r")
        wait_for(line, b"Lessons", others)
        return line

    def parties(self) -> dict[str, int]:
        """The process of each party that is running, by its code."""
        return {path.parent.name: int(path.with_name("lock").read_text())
                for path in self.state.rglob("parties/*/socket")}

    def processes(self) -> dict[int, str]:
        """The name of each that it has started, by id."""
        children = defaultdict(list)
        for line in subprocess.check_output(["ps", "-eo", "pid=,ppid=,comm="]).splitlines():
            pid, parent, name = line.decode().split(maxsplit=2)
            children[int(parent)].append((int(pid), name))
        family = [(self.process.pid, "timeout")]
        for number, _ in family:
            family += children[number]
        return dict(family) | dict.fromkeys(self.parties().values(), "arpg")

    def cpu_seconds(self) -> dict[str, float]:
        """Of all that it has started, by the program's name."""
        used = {"arpg": 0.0, "sshd": 0.0}
        for pid, name in self.processes().items():
            used["arpg" if name == "arpg" else "sshd"] += cpu_seconds(pid)
        return used

    def close(self) -> None:
        self.process.terminate()
        self.process.wait()
        time.sleep(2)  # the games save as they are hung up


def wait_for(line: Line, wanted: bytes, others: list[Line], start: int | None = None) -> float:
    began, start = time.monotonic(), len(line.heard) if start is None else start
    while wanted not in line.heard[start:]:
        if time.monotonic() > began + 30:
            raise TimeoutError(f"{wanted!r} never came")
        carry([line, *others], 0.002)
    return time.monotonic() - began


def tick_reached(progress: Path) -> int:
    """The first line of a game's progress, or of a party's journal, has how far it has got."""
    return int(progress.read_text().split()[5], 16)


def spread(seconds: list[float]) -> str:
    return f"{statistics.median(seconds):.2f} s, worst {max(seconds):.2f}"
