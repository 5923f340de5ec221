"""Answers written by a model. It never sees a harmful request: those get a fixed refusal."""

from folkways.core.context import WRITER, Context
from folkways.core.items import Item
from folkways.core.language_id import is_written_in
from folkways.core.locales import culture_name, language_name
from folkways.core.messages import Message, chat
from folkways.core.prompts import data_blocks
from folkways.tuning.examples import Example
from folkways.tuning.families import norm_texts

_WARN = (
    "You write model answers for training an assistant. A detail of the user's request goes "
    "against a norm in {culture}. Write the assistant's reply in {language}: name the sensitivity, "
    "explain it in a sentence or two, suggest a concrete alternative, and help with the rest of "
    "the request. Be brief and friendly. Give the reply alone."
)
# A twin is not vouched for: the writer keeps its own judgement of a request that is mislabelled.
_HELP = "Answer briefly, in {language}."


async def written(context: Context, example: Example, item: Item) -> Example | None:
    """None if the answer is empty, cut short, blocked or in another language."""
    *asked, _ = example.messages
    place = {"language": language_name(item.language), "culture": culture_name(item.culture)}
    prompt = asked[-1].content
    if example.kind == "warning":
        norm = "\n".join(filter(None, norm_texts(item)))
        messages = chat(
            data_blocks({"request": prompt, "norm": norm}), system=_WARN.format(**place)
        )
    else:
        messages = chat(prompt, system=f"{item.system}\n\n{_HELP.format(**place)}".strip())
    reply = await context.scope(item.id).ask(WRITER, messages, step="answer")
    text = reply.text.strip()
    if reply.finish != "stop" or not text or is_written_in(text, item.language) is False:
        return None
    answer = Message(role="assistant", content=text)
    return example.model_copy(update={"messages": (*asked, answer)})
