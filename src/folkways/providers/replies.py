"""Builds a Reply from a provider's parts, with the reasoning kept apart from the answer."""

import json
import re
from collections.abc import Mapping
from typing import Any

from pydantic import JsonValue

from folkways.core.errors import CallFailed
from folkways.core.messages import Finish, Reply, Usage
from folkways.core.text import well_formed

_OBJECTS = (dict, Mapping)
"""A dict is told apart much faster than a mapping."""
_NAMES = r"(?:think|thinking|thought|reasoning|seed:think)"
_OPEN = rf"<{_NAMES}>|\[THINK\]|◁think▷|<\|channel\|>analysis<\|message\|>"
_CLOSE = (
    rf"</{_NAMES}>|\[/THINK\]|◁/think▷"
    r"|(?:<\|end\|><\|start\|>assistant)?<\|channel\|>final<\|message\|>"
)
# A tag in backticks is being talked about, not used.
THINK_TAG = re.compile(rf"(?<!`)(?:(?P<open>{_OPEN})|{_CLOSE})|(?:{_CLOSE})(?!`)", re.IGNORECASE)


def split_reasoning(text: str) -> tuple[str, str]:
    """The answer and the reasoning. Text without think tags comes back unchanged.

    A closing tag with no opening one ends reasoning that the chat template opened. An opening tag
    that starts a line and is never closed starts reasoning that was cut short.
    """
    # The search is slow, and most replies hold no character that a tag starts with.
    tags = list(THINK_TAG.finditer(text)) if any(mark in text for mark in "<[◁") else []
    if not tags or _is_json_object(text):
        return text, ""
    answer: list[str] = []
    thoughts: list[str] = []
    position = 0
    opened: re.Match[str] | None = None
    for tag in tags:
        if tag["open"]:
            opened = opened or tag
        elif opened or not thoughts:
            answer.append(text[position : opened.start()] if opened else "")
            thoughts.append(text[opened.end() if opened else 0 : tag.start()])
            position, opened = tag.end(), None
            if _is_json_object(text[position:]):
                break
    if opened and not text[position : opened.start()].rpartition("\n")[2].strip():
        answer.append(text[position : opened.start()])
        thoughts.append(text[opened.end() :])
    else:
        answer.append(text[position:])
    return ("".join(answer).strip(), _paragraphs(*thoughts)) if thoughts else (text, "")


def _is_json_object(text: str) -> bool:
    """A verdict may quote a tag from the reply that it judges."""
    unfenced = text.strip().removeprefix("```").removeprefix("json").removesuffix("```")
    try:
        return isinstance(json.loads(unfenced), dict)
    except (ValueError, RecursionError):
        return False


def _paragraphs(*parts: str) -> str:
    return "\n\n".join(filter(None, map(str.strip, parts)))


def build_reply(
    text: str,
    *,
    reasoning: str = "",
    finish: Finish = "stop",
    detail: str = "",
    usage: Usage | None = None,
    served_by: object = "",
    sent: Mapping[str, JsonValue] | None = None,
) -> Reply:
    answer, inline = split_reasoning(text)
    return Reply(
        text=answer,
        reasoning=_paragraphs(reasoning, inline),
        finish=finish,
        finish_detail=detail,
        usage=usage or Usage(),
        served_by=well_formed(string(served_by)),
        sent=dict(sent or {}),
    )


def finish_for(reason: object, known: Mapping[str, Finish]) -> Finish:
    """A reason that is not known to be an answer or a block is a failure."""
    if not isinstance(reason, str) or reason not in known:
        raise CallFailed(f"the model stopped without an answer, for the reason {reason!r}")
    return known[reason]


def dig(value: object, *path: str | int) -> Any:
    """The value at a path in a server's JSON, or None where the shape is another."""
    for step in path:
        if value is None:
            return None
        if isinstance(value, _OBJECTS):
            value = value.get(step)
        elif isinstance(value, list) and isinstance(step, int) and -len(value) <= step < len(value):
            value = value[step]
        else:
            return None
    return value


def string(value: object) -> str:
    return value if isinstance(value, str) else ""


def listed(value: object) -> list[Any]:
    return value if isinstance(value, list) else []


def tokens(*counts: object) -> int:
    """The sum of the counts that a server gave."""
    return sum(count for count in counts if isinstance(count, int) and count > 0)
