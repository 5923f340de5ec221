"""The `Context` that looks each call up in the log before it is made."""

import json
import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from pydantic import JsonValue
from pydantic_core import to_json

from folkways.calls.bindings import UNPAID, Binding
from folkways.calls.dispatch import Dispatcher, Work
from folkways.calls.structured import read_as, schema_of
from folkways.core.context import CallLog, ShapeT
from folkways.core.errors import InputError, Unreadable
from folkways.core.hashing import digest
from folkways.core.messages import Message, Reply, Request, Sampling
from folkways.core.models import Computes

PARSE_ATTEMPTS = 3
_REMINDER = "\n\nAnswer with the one JSON object alone, with every key and the right types."


@dataclass(frozen=True)
class LoggedContext:
    log: CallLog
    dispatcher: Dispatcher
    roles: Mapping[str, Binding]
    path: tuple[str, ...] = ()

    def scope(self, name: str) -> "LoggedContext":
        return LoggedContext(self.log, self.dispatcher, self.roles, (*self.path, name))

    def rng(self, step: str) -> random.Random:
        return random.Random(digest([self.path, step]))

    async def ask(
        self, role: str, messages: Sequence[Message], *, step: str, sampling: Sampling | None = None
    ) -> Reply:
        return await self._reply(role, messages, sampling, None, [step, 0])

    async def ask_as(
        self,
        role: str,
        messages: Sequence[Message],
        shape: type[ShapeT],
        *,
        step: str,
        sampling: Sampling | None = None,
    ) -> ShapeT:
        *earlier, last = messages
        for attempt in range(PARSE_ATTEMPTS):
            # A greedy model would repeat its mistake word for word without the reminder.
            reminded = last.content + _REMINDER * attempt
            asked = Message(role=last.role, content=reminded) if attempt else last
            reply = await self._reply(
                role, [*earlier, asked], sampling, schema_of(shape), [step, attempt]
            )
            if reply.finish == "blocked":
                raise Unreadable("the provider's filter blocked the call")
            try:
                return read_as(reply, shape)
            except Unreadable as error:
                problem = error
        raise Unreadable(f"no readable answer in {PARSE_ATTEMPTS} attempts: {problem}")

    async def compute(
        self, role: str, operation: str, arguments: Mapping[str, JsonValue], *, step: str
    ) -> JsonValue:
        binding = self.roles[role]
        if not isinstance(binding.model, Computes):
            raise InputError(f"{binding.name} cannot do '{operation}', which needs a local model")
        work = partial(binding.model.compute, operation, arguments)
        return await self._result(binding, [operation, dict(arguments)], work, step)

    async def remember(self, inputs: JsonValue, produce: Work, *, step: str) -> JsonValue:
        return await self._result(None, inputs, produce, step)

    async def _reply(
        self,
        role: str,
        messages: Sequence[Message],
        sampling: Sampling | None,
        schema: dict[str, JsonValue] | None,
        draw: list[JsonValue],
    ) -> Reply:
        binding = self.roles[role]
        chosen = binding.sampling
        request = Request(
            messages=tuple(messages), sampling=chosen.over(sampling) if sampling else chosen
        )
        # Unset fields stay out, so that adding one later does not change the stored keys.
        asked = request.model_dump(mode="json", exclude_none=True)
        if schema is not None:
            # It is plain JSON already, which is slow to check and to dump.
            asked["json_schema"] = schema
            request = request.model_copy(update={"json_schema": schema})
        key = digest([binding.identity, asked, self.path, draw])
        if (stored := self.log.get(key)) is None:
            reply = await self._new_reply(binding, request, key, to_json(asked).decode())
        else:
            reply = Reply.model_validate_json(stored)
        binding.count(reply.usage, is_new=stored is None)
        return reply

    async def _new_reply(self, binding: Binding, request: Request, key: str, asked: str) -> Reply:
        reply = await self.dispatcher.complete(binding, request, key)
        result, cost = reply.model_dump_json(), reply.usage.cost
        stored = await self.log.put(key, result, model=binding.name, request=asked, cost=cost)
        return reply if stored == result else Reply.model_validate_json(stored)

    async def _result(
        self, binding: Binding | None, inputs: JsonValue, work: Work, step: str
    ) -> JsonValue:
        key = digest([binding.identity if binding else None, inputs, self.path, step])
        stored = self.log.get(key)
        is_new = stored is None
        if stored is None:
            stored = await self.log.put(
                key,
                json.dumps(await self.dispatcher.perform(binding, work)),
                model=binding.name if binding else "",
                request=json.dumps(inputs),
                cost=0.0,
            )
        if binding:
            binding.count(UNPAID, is_new=is_new)
        result: JsonValue = json.loads(stored)
        return result
