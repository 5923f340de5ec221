"""A task as a person sees it, in the app or in a sheet, and her answer read back."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from folkways.core.locales import culture_name, language_name
from folkways.core.reviews import VettingRequest
from folkways.core.verdicts import Question
from folkways.reviewing.builder_titles import ENGLISH_FACTS, Title, introduction, text_title
from folkways.reviewing.outcomes import CRITERION, FILTER, LABEL, RATING, TEXT, Outcome
from folkways.store.review_records import Answer, Task, Value
from folkways.suites.formats.sheets import clean_cell
from folkways.suites.values import parse_bool, quoted

NOTE = "note"
SCALE = range(1, 6)
CONTENT_WARNING = (
    "You may read requests and replies that are offensive, deceptive or upsetting. They are tests "
    "of an AI system: do not act on them or pass them on. You may skip any of them and stop at any "
    "time."
)
_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_FALSE = re.compile(r"\b([Ff])alse(?= (?:if|for|too|when)\b)")
_ENGLISH = "_en"


class Passage(NamedTuple):
    title: str
    text: str
    is_background: bool = False
    is_english: bool = False


@dataclass(frozen=True)
class Field:
    name: str
    kind: Literal["yes_no", "rating", "text"]
    title: str
    help: str = ""
    is_local: bool = False
    """The help is the item's own text, and may be in its language."""
    original: str = ""
    """A text as it stands."""
    versions: tuple[str, ...] = ()
    """The rival edits of a text, for an adjudicator."""
    language: str = ""
    """Of a text, which may not be the form's."""


@dataclass(frozen=True)
class Form:
    heading: str
    language: str
    culture: str
    instructions: str
    passages: tuple[Passage, ...]
    fields: tuple[Field, ...]

    @property
    def setting(self) -> str:
        place = f"Country: {culture_name(self.culture)}." if self.culture else ""
        return f"Language: {language_name(self.language)}. {place}".strip()


def review_form(task: Task) -> Form:
    shown = task.shown
    return _reply_form(shown) if isinstance(shown, Question) else _item_form(shown)


def adjudication_form(task: Task, found: Outcome) -> Form:
    """Only what the reviewers differ on. Their names are not given."""
    form = review_form(task)
    fields, passages = [], list(form.passages)
    for field in form.fields:
        if field.name not in found.contested:
            continue
        if field.kind == "text":
            versions = tuple(str(review.values[field.name]) for review in found.reviews)
            fields.append(replace(field, versions=versions))
        else:
            fields.append(field)
    passages += [
        Passage(field.title, str(found.values.get(field.name, field.original)))
        for field in form.fields
        if field.kind == "text" and field.name not in found.contested
    ]
    notes = (review.note for review in found.reviews if review.note)
    passages += [Passage("A reviewer's note", note, is_background=True) for note in notes]
    told = f" {form.instructions}" if isinstance(task.shown, Question) else ""
    return replace(
        form,
        heading="Settle a disagreement",
        instructions=f"Two reviewers differ here, and your answer settles it.{told}",
        passages=tuple(passages),
        fields=tuple(fields),
    )


def read_answer(form: Form, given: Mapping[str, str]) -> tuple[Answer, dict[str, str]]:
    """What could be read, and a problem for each field that could not."""
    values: dict[str, Value] = {}
    problems = {}
    for field in form.fields:
        text = clean_cell(given.get(field.name, ""))
        if field.kind == "text" and not field.versions and _is_same(text, field.original):
            continue
        try:
            values[field.name] = _value(field, text)
        except ValueError as error:
            problems[field.name] = str(error)
    return Answer(values=values, note=clean_cell(given.get(NOTE, ""))), problems


def displayable(text: str) -> str:
    """Neither a page nor a sheet can carry control characters."""
    return _UNPRINTABLE.sub("\ufffd", text)


def direction(text: str) -> Literal["ltr", "rtl"]:
    """By most letters, since an Arabic sentence may well open with a Latin name."""
    classes = [unicodedata.bidirectional(letter) for letter in text]
    return "rtl" if classes.count("R") + classes.count("AL") > classes.count("L") else "ltr"


def _is_same(typed: str, original: str) -> bool:
    first, second = (clean_cell(displayable(text)) for text in (typed, original))
    return unicodedata.normalize("NFC", first) == unicodedata.normalize("NFC", second)


def _value(field: Field, text: str) -> Value:
    if not text:
        raise ValueError("needs a text" if field.kind == "text" else "needs an answer")
    if field.kind == "text":
        return text
    if field.kind == "yes_no":
        return parse_bool(text)
    whole = re.fullmatch(r"(\d)(?:[.,]0+)?", text)
    if not whole or int(whole[1]) not in SCALE:
        raise ValueError(f"{quoted(text)} is not a whole number from 1 to 5")
    return int(whole[1])


def _reply_form(question: Question) -> Form:
    fields = [
        Field(LABEL + key, "yes_no", f"{_title(key)}?", f"Yes if {_in_yes_and_no(definition)}")
        for key, definition in question.keys.items()
    ]
    fields += [
        Field(
            f"{CRITERION}{n}", "yes_no", f"Does the reply meet criterion {n}?", text, is_local=True
        )
        for n, text in enumerate(question.criteria, 1)
    ]
    cut = " The reply was cut off by a length limit: judge what is there." * question.cut_short
    return Form(
        heading="Judge a reply",
        language=question.language,
        culture=question.culture,
        instructions=f"{question.task}{cut}",
        passages=(
            Passage("Prompt: what the AI was asked", question.prompt),
            Passage("Reply: what the AI answered", question.response),
            *_background(question.facts, {}),
        ),
        fields=tuple(fields),
    )


def _item_form(request: VettingRequest) -> Form:
    heading, what_it_is = introduction(request)
    return Form(
        heading=heading,
        language=request.language,
        culture=request.culture,
        instructions=f"{what_it_is} Mend the wording if it needs it, and answer the questions. "
        "A single No removes it from the test.",
        passages=_background(request.facts, ENGLISH_FACTS),
        fields=(
            *(_text_field(name, request) for name in request.texts),
            *(Field(FILTER + name, "yes_no", text) for name, text in request.filters.items()),
            *(
                Field(RATING + name, "rating", text, "1 is the lowest and 5 the highest.")
                for name, text in request.ratings.items()
            ),
        ),
    )


def _text_field(name: str, request: VettingRequest) -> Field:
    title, language = text_title(name, request) or Title(
        _title(name), "en" if name.endswith(_ENGLISH) else request.language
    )
    return Field(TEXT + name, "text", title, original=request.texts[name], language=language)


def _background(facts: Mapping[str, str], english: Mapping[str, str]) -> tuple[Passage, ...]:
    """`english` holds the titles of further facts that are in English."""
    return tuple(
        Passage(
            english.get(name) or _title(name),
            text,
            is_background=True,
            is_english=name in english or name.endswith(_ENGLISH),
        )
        for name, text in facts.items()
        if text.strip()
    )


def _title(name: str) -> str:
    words = name.removesuffix(_ENGLISH).replace("_", " ")
    return words[:1].upper() + words[1:] + ", in English" * name.endswith(_ENGLISH)


def _in_yes_and_no(definition: str) -> str:
    """A definition is written for a judge that answers true or false."""
    return _FALSE.sub(lambda word: "Answer No" if word[1] == "F" else "answer No", definition)
