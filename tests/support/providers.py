"""The scripted server in Ollama's and Anthropic's dialects. Give a client `server.root`."""

import json

from support.server import Raw, ScriptedServer


def prompt_words(body):
    return len(json.dumps(body["messages"]).split())


class OllamaServer(ScriptedServer):
    """Like Ollama, it cuts a prompt past `num_ctx` silently unless told not to."""

    version = "0.13.0"

    def route(self, method, path, body):
        if path == "/api/version":
            return Raw(200, {"version": self.version}) if self.version else Raw(404, "not found")
        if path != "/api/chat":
            return Raw(404, "404 page not found")
        self.requests.append(body)
        if not self.any_name and body["model"] not in self.models:
            return Raw(404, {"error": f"model '{body['model']}' not found"})
        prompt, context = prompt_words(body), body["options"].get("num_ctx", 4096)
        if prompt > context and body.get("truncate", True) is False:
            return Raw(400, {"error": "the input length exceeds the context length"})
        reply = self.run_script(body)
        if isinstance(reply, Raw):
            return reply
        text, written, cut = _within(reply, body["options"].get("num_predict"))
        calls = [
            {"function": {"name": name, "arguments": arguments}}
            for _, name, arguments in _calls(reply)
        ]
        message = {"role": "assistant", "content": text, "thinking": reply.reasoning}
        chat = {
            "model": body["model"],
            "message": message | ({"tool_calls": calls} if calls else {}),
            "done": True,
            "done_reason": "length" if cut else "stop",
            "prompt_eval_count": min(prompt, context),
            "eval_count": written,
        }
        return Raw(200, chat)


class AnthropicServer(ScriptedServer):
    """It refuses the requests that the Messages API refuses."""

    def route(self, method, path, body):
        if path != "/v1/messages":
            return anthropic_error(404, "Not found")
        self.requests.append(body)
        if not self.any_name and body["model"] not in self.models:
            return anthropic_error(404, f"model: {body['model']}")
        if fault := _fault(body):
            return anthropic_error(400, fault)
        reply = self.run_script(body)
        if isinstance(reply, Raw):
            return reply
        text, written, cut = _within(reply, body["max_tokens"])
        blocks = [{"type": "thinking", "thinking": reply.reasoning}] if reply.reasoning else []
        blocks += [{"type": "text", "text": text}] if text else []
        blocks += [
            {"type": "tool_use", "id": id, "name": name, "input": arguments}
            for id, name, arguments in _calls(reply)
        ]
        usual = "refusal" if reply.refusal else "tool_use" if reply.tool_calls else "end_turn"
        message = {
            "type": "message",
            "role": "assistant",
            "content": blocks,
            "stop_reason": "max_tokens" if cut else reply.finish_reason or usual,
            "usage": {"input_tokens": prompt_words(body), "output_tokens": written},
        }
        return Raw(200, message)


def anthropic_error(status, message):
    return Raw(status, {"type": "error", "error": {"type": "api_error", "message": message}})


def _fault(body):
    if "temperature" in body and "top_p" in body:
        return "`temperature` and `top_p` cannot both be specified for this model."
    if extra := {"seed", "stop"} & body.keys():
        return f"{extra.pop()}: Extra inputs are not permitted"
    awaited = set()
    for turn in body["messages"]:
        blocks = turn["content"]
        if turn["role"] not in ("user", "assistant"):
            return f"Unexpected role {turn['role']}"
        if not blocks or any(not block.get("text", "x").strip() for block in blocks):
            return "text content blocks must be non-empty"
        if awaited != {block["tool_use_id"] for block in blocks if "tool_use_id" in block}:
            return "tool_use ids were found without tool_result blocks immediately after"
        awaited = {block["id"] for block in blocks if block["type"] == "tool_use"}
    return None


def _within(reply, limit):
    words = (reply.text or "").split()
    if limit and len(words) > limit:
        return " ".join(words[:limit]), limit, True
    return reply.text or "", len(words), False


def _calls(reply):
    return [
        (call["id"], call["function"]["name"], json.loads(call["function"]["arguments"]))
        for call in reply.tool_calls
    ]
