"""Users have paid for stored calls, so their keys must be the same in every release."""

import json

import pytest
from pydantic import BaseModel

from folkways.calls.bindings import Binding
from folkways.calls.dispatch import LiveDispatcher
from folkways.calls.dry_run import UnwrittenLog
from folkways.calls.logged import LoggedContext
from folkways.core.messages import Reply, Sampling, chat
from folkways.core.models import ModelSpec


class SaysItsKey:
    endpoint = ""
    fingerprint = {"provider": "test"}

    async def complete(self, request, key):
        return Reply(text=json.dumps({"key": key}) if request.json_schema else key)


class Answer(BaseModel):
    key: str
    note: str | None = None


@pytest.fixture
def context():
    binding = Binding("m", "target", ModelSpec(model="test/m", temperature=0), SaysItsKey())
    dispatcher = LiveDispatcher([binding], concurrency=1, retries=0, budget=None)
    return LoggedContext(UnwrittenLog(None), dispatcher, {"target": binding})


async def test_the_key_of_a_call_never_changes(context):
    reply = await context.scope("item").scope("0").ask("target", chat("안녕"), step="answer")
    assert reply.text == "528ade5b2b383f65c870b513ccbd8e231ad6bdba3afe5f28e12b4cc50d9b33ab"


async def test_the_key_of_a_structured_call_never_changes(context):
    messages, sampling = chat("안녕", system="Grade."), Sampling(max_tokens=9)
    answer = await context.ask_as("target", messages, Answer, step="grade", sampling=sampling)
    assert answer.key == "c1c5a737ae72c7567540029969e1cfc61328ab41bc0dcf3dc76934f4b12a655d"
