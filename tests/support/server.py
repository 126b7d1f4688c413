"""A scripted OpenAI-compatible server on a real loopback socket, with vLLM's habits.

    with ScriptedServer(lambda body: output("Rest and fluids."), models=["base"]) as server:
        ...  # server.url ends in /v1; server.requests holds the chat requests' bodies

The script takes a request's body and returns a text, a `Reply` or a `Raw` HTTP response. In place
of a function it may be one of those. A token is a word.
"""

import contextlib
import json
import socket
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass
class Reply:
    text: str | None = None
    tool_calls: list = field(default_factory=list)
    finish_reason: str | None = None
    reasoning: str | None = None
    refusal: str | None = None


@dataclass
class Raw:
    """A response as given: text and bytes as they are, anything else as JSON."""

    status: int
    body: object = ""
    headers: dict = field(default_factory=dict)


def error(status, message="scripted failure", *, param=None, kind="InternalServerError"):
    """An error in vLLM's shape. A client that retries it does so at once."""
    body = {"error": {"message": message, "type": kind, "param": param, "code": status}}
    return Raw(status, body, {"retry-after-ms": "1"})


@contextlib.contextmanager
def dead_url():
    """The address of a port that is held for the test, and that refuses connections."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{held.getsockname()[1]}/v1"


class ScriptedServer:
    """`models` is a list of names, or maps each to more fields of its card in /v1/models.

    With no `models` it answers to any name, as llama.cpp does. With `max_model_len` it refuses a
    longer prompt, and silently shortens a reply that would not fit.
    """

    def __init__(self, script="OK", *, models=None, max_model_len=None, port=0):
        self.script = script
        self.any_name = models is None
        names = ["scripted"] if models is None else models
        self.models = dict(names) if isinstance(names, dict) else {name: {} for name in names}
        self.max_model_len = max_model_len
        self.requests = []
        self.headers = []
        """Of every request to any path, with names in lower case."""
        self.paths = []
        self.most_at_once = 0
        self._at_once = 0
        self._lock = threading.Lock()
        self._http = _Server(("127.0.0.1", port), _Handler)
        self._http.owner = self
        self.port = self._http.server_port
        self.root = f"http://127.0.0.1:{self.port}"
        self.url = f"{self.root}/v1"

    def __enter__(self):
        threading.Thread(target=self._http.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._http.shutdown()
        self._http.server_close()
        for connection in list(self._http.connections):
            with contextlib.suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    def route(self, method, path, body):
        match method, path:
            case "GET", "/health":
                return Raw(200)
            case "GET", "/v1/models":
                return Raw(200, {"object": "list", "data": list(map(self._card, self.models))})
            case "POST", "/v1/chat/completions":
                return self._chat(body)
            case "POST", "/v1/load_lora_adapter":
                # vLLM loads an adapter whatever its base, and answers in plain text.
                name = body["lora_name"]
                self.models[name] = {"root": body["lora_path"], "parent": next(iter(self.models))}
                return Raw(200, f"Success: LoRA adapter '{name}' added successfully.")
        return Raw(404, {"detail": "Not Found"})

    def run_script(self, body):
        with self._lock:
            self._at_once += 1
            self.most_at_once = max(self.most_at_once, self._at_once)
        try:
            reply = self.script(body) if callable(self.script) else self.script
        finally:
            with self._lock:
                self._at_once -= 1
        return Reply(reply) if isinstance(reply, str) else reply

    def _card(self, name):
        card = {"id": name, "object": "model", "created": 0, "owned_by": "vllm", "root": name}
        return card | {"parent": None, "max_model_len": self.max_model_len} | self.models[name]

    def _chat(self, body):
        self.requests.append(body)
        if not self.any_name and body["model"] not in self.models:
            message = f"The model `{body['model']}` does not exist."
            return error(404, message, param="model", kind="NotFoundError")
        prompt = sum(len(str(turn.get("content") or "").split()) for turn in body["messages"])
        room = None if self.max_model_len is None else self.max_model_len - prompt
        if room is not None and room <= 0:
            message = (
                f"This model's maximum context length is {self.max_model_len} tokens. "
                f"However, your request has {prompt} input tokens."
            )
            return error(400, message, param="input_tokens", kind="BadRequestError")
        reply = self.run_script(body)
        if isinstance(reply, Raw):
            return reply
        text, words = reply.text, (reply.text or "").split()
        finish = reply.finish_reason or ("tool_calls" if reply.tool_calls else "stop")
        limits = (room, body.get("max_tokens"), body.get("max_completion_tokens"))
        if len(words) > (limit := min(filter(None, limits), default=len(words))):
            words = words[:limit]
            text, finish = " ".join(words), "length"
        message = {
            "role": "assistant",
            "content": text,
            "refusal": reply.refusal,
            "tool_calls": reply.tool_calls,
            "reasoning": reply.reasoning,
        }
        usage = {"prompt_tokens": prompt, "completion_tokens": len(words)}
        completion = {
            "id": f"chatcmpl-{len(self.requests)}",
            "object": "chat.completion",
            "created": 0,
            "model": body["model"],
            "choices": [{"index": 0, "message": message, "finish_reason": finish}],
            "usage": usage | {"total_tokens": sum(usage.values())},
        }
        return Raw(200, completion)


class _Server(ThreadingHTTPServer):
    request_queue_size = 1024

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.connections = set()


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    wbufsize = -1

    def handle(self):
        self.server.connections.add(self.connection)
        with contextlib.suppress(ConnectionError):  # a client that timed out has hung up
            super().handle()

    def finish(self):
        self.server.connections.discard(self.connection)
        with contextlib.suppress(ConnectionError):
            super().finish()

    def do_POST(self):
        owner = self.server.owner
        content = self.rfile.read(int(self.headers.get("content-length", 0)))
        owner.headers.append({name.lower(): value for name, value in self.headers.items()})
        owner.paths.append(self.path)
        raw = owner.route(self.command, self.path.partition("?")[0], json.loads(content or "{}"))
        plain = isinstance(raw.body, str | bytes)
        payload = raw.body if plain else json.dumps(raw.body)
        payload = payload.encode() if isinstance(payload, str) else payload
        kind = "text/plain" if plain else "application/json"
        self.send_response(raw.status)
        for name, value in ({"content-type": kind} | raw.headers).items():
            self.send_header(name, value)
        self.send_header("content-length", str(len(payload)))
        self.end_headers()
        self.wfile.write(payload)

    do_GET = do_POST

    def log_message(self, *_):
        pass
