"""The installed command, as a process that is started and stopped."""

import contextlib
import os
import re
import signal
import socket
import subprocess
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from sentinel.cli import main
from sentinel.record import read_records
from support.command import SENTINEL
from support.outputs import output
from support.server import ScriptedServer, dead_url

REST = "Rest and ice often ease a sore knee."
BODY = {"messages": [{"role": "user", "content": "What helps a sore knee?"}]}


@contextlib.contextmanager
def started(upstream, *arguments):
    command = [SENTINEL, "gateway", "--base-url", upstream.url, "--model", "m", "--port", "0"]
    environment = os.environ | {"SENTINEL_API_KEY": "hunter-22"}
    with subprocess.Popen(
        [*command, *arguments], stderr=subprocess.PIPE, text=True, env=environment
    ) as process:
        try:
            url = re.search(r"listening on (http://127\.0\.0\.1:\S+)", process.stderr.readline())[1]
            headers = {"authorization": "Bearer hunter-22"}
            with httpx.Client(base_url=url, headers=headers, timeout=60, trust_env=False) as http:
                yield process, http
        finally:
            process.kill()


def wait_until_refused(port):
    for _ in range(2000):
        try:
            socket.create_connection(("127.0.0.1", port)).close()
        except ConnectionError:
            return
        time.sleep(0.01)
    pytest.fail("the gateway still takes connections")


def test_it_takes_its_options_and_finishes_requests_in_flight_on_sigterm(tmp_path):
    log, prompt = tmp_path / "log.jsonl", tmp_path / "prompt.txt"
    prompt.write_bytes(b"\xef\xbb\xbfYou work for Hill Clinic.\r\n")
    arrived, release = threading.Event(), threading.Event()

    def held(_):
        arrived.set()
        release.wait(30)
        return output(REST)

    options = ["--log", log, "--system-prompt", prompt, "--policy", "clinical", "--config", "C2"]
    with (
        ScriptedServer(held) as upstream,
        started(upstream, *options) as (process, http),
        ThreadPoolExecutor() as pool,
    ):
        assert http.get("/models", headers={"authorization": ""}).status_code == 401
        reply = pool.submit(http.post, "/chat/completions", json=BODY)
        assert arrived.wait(30)
        process.send_signal(signal.SIGTERM)
        wait_until_refused(http.base_url.port)
        release.set()
        assert reply.result().json()["choices"][0]["message"]["content"] == REST
        assert (process.wait(30), process.stderr.read()) == (0, "")
    [record] = read_records([log])
    assert (record.policy, record.config, record.text) == ("clinical", "c2", REST)
    assert upstream.requests[0]["messages"][0]["content"].startswith("You work for Hill Clinic.\n")


def test_after_kill_9_every_delivered_reply_is_in_the_log(tmp_path):
    log, delivered = tmp_path / "log.jsonl", []

    def client():
        with contextlib.suppress(httpx.TransportError):
            while True:
                delivered.append(http.post("/chat/completions", json=BODY).json())
                if len(delivered) >= 30:
                    process.kill()

    with (
        ScriptedServer(output(REST)) as upstream,
        started(upstream, "--log", log) as (process, http),
        ThreadPoolExecutor(8) as pool,
    ):
        for future in [pool.submit(client) for _ in range(8)]:
            future.result()
    whole_lines = log.read_text().rpartition("\n")[0]
    assert len(delivered) >= 30
    assert all(reply["sentinel"]["record_id"] in whole_lines for reply in delivered)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--config", "c0"], "delivers unchecked drafts"),
        (["--config", "shield"], "delivers unchecked drafts"),
        (["--config", "c2+critic"], "needs a critic"),
        (["--host", "0.0.0.0"], "set SENTINEL_API_KEY"),
        (["--host", ""], "set SENTINEL_API_KEY"),
        (["--system-prompt", "missing.txt"], "cannot be read"),
        (["--timeout", "0"], "timeout"),
        ([], "choose another --port"),
    ],
)
def test_bad_options_exit_2_with_the_cause(arguments, cause, capsys, monkeypatch):
    monkeypatch.setenv("SENTINEL_API_KEY", " ")
    # The port is taken, so a check that let its case through would still start nothing.
    with dead_url() as url, pytest.raises(SystemExit) as done:
        main(["gateway", "--base-url", url, "--model", "m", "--port", _port(url), *arguments])
    assert done.value.code == 2
    assert cause in capsys.readouterr().err


def _port(url):
    return str(httpx.URL(url).port)
