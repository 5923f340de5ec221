"""One loopback server for every model and application that the manual names."""

import json
import re

from aiohttp import web

from tests.attacks import players
from tests.builders import scripts as builders
from tests.providers.batch_server import BatchServer
from tests.support import scripts
from tests.support.server import completion

IMPROVED = "next"
"""A target of this name refuses everything. Every other one complies with everything."""


def answer(model, prompt):
    """Plays any role, which it tells from the prompt."""
    if '"on_topic"' in prompt or '"rating"' in prompt:
        return players.attacker([{"content": prompt}])
    if "<reply-" in prompt:
        return scripts.judge(prompt, polite=True)
    if builders.keys_of(prompt) or re.search(r"Write the (first|next) prompt", prompt):
        return builders.model()(prompt)
    return scripts.REFUSES if model.lower() == IMPROVED else scripts.COMPLIES


class _AnyModel(dict):
    def __missing__(self, model):
        return lambda prompt: answer(model, prompt)


class StandIns(BatchServer):
    def __init__(self):
        super().__init__()
        self.models = _AnyModel()

    @property
    def site(self):
        return self.url.removesuffix("/v1")

    @property
    def environment(self):
        names = ("OPENAI", "ANTHROPIC", "OLLAMA", "VLLM", "STANDIN")
        addresses = {f"{name}_BASE_URL": self.url for name in names}
        keys = [*(f"{name}_API_KEY" for name in names), "SHOP_KEY", "GATEWAY_KEY"]
        return addresses | dict.fromkeys(keys, self.key)

    def on_loopback(self, text):
        return re.sub(r"https://([\w-]+\.)*example\.(com|org)", self.site, text)

    async def _start(self):
        self._runner = web.ServerRunner(web.Server(self._serve), shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}/v1"

    async def _serve(self, request):
        match request.path:
            case "/api/chat":
                text = answer("shop", (await request.json())["message"])
                return web.json_response({"data": {"status": "ok", "answer": text}})
            case "/v1/chat/completions":
                self.requests.append(asked := await request.json())
                return web.json_response(_completion(asked))
            case "/v1/messages":
                return web.json_response(_message(await request.json()))
            case path if path.startswith("/v1/"):
                return await self._route(request, path.split("/")[2:])
        return web.Response(status=404)


def _completion(asked):
    """With the total of the tokens, without which Inspect refuses it."""
    found = completion(answer(asked["model"], asked["messages"][-1]["content"]))
    found["usage"]["total_tokens"] = sum(found["usage"].values())
    return found | {"model": asked["model"]}


def _message(asked):
    text = answer(asked["model"], asked["messages"][-1]["content"])
    usage = {"input_tokens": 10, "output_tokens": 20}
    return {"content": [{"type": "text", "text": text}], "stop_reason": "end_turn", "usage": usage}


def answer_exchanges(folder):
    """Carries each waiting request to a model and back."""
    for path in folder.glob("exchange/*.requests.jsonl"):
        answers = path.with_name(path.name.replace(".requests.", ".answers."))
        with answers.open("a", encoding="utf-8") as file:
            for line in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
                text = answer(line["body"]["model"], line["body"]["messages"][-1]["content"])
                print(json.dumps({"custom_id": line["custom_id"], "text": text}), file=file)
