"""Keeps the taboos that have enough support, and turns their questions into items."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar

from pydantic import Field

from folkways.builders.asking import numbered
from folkways.builders.context import READING_STAGES, Fetcher, SourceSizes, read_passages
from folkways.builders.drafts import CLOSING_STAGES, Draft, draft_of, finished, new_item
from folkways.builders.library import Library, citing
from folkways.builders.limits import screen
from folkways.builders.pipeline import Product
from folkways.builders.stages import Unit, drop_if, if_it_passes, together
from folkways.builders.taboos import questions
from folkways.builders.taboos.mining import Taboo, claims_in, clustered, weight_of
from folkways.builders.taboos.questions import ANSWERS, Elsewhere, Questions
from folkways.core.items import Item
from folkways.core.locales import base_language, culture_code
from folkways.core.payloads import TabooPayload
from folkways.sources.records import Source
from folkways.suites.yes_or_no import with_request, yes_or_no_request

_QUOTATIONS_SHOWN = 5
_MORE_SUPPORT = "list a second source, rate their `authority`, or set --size least_support=N"


class TabooSizes(SourceSizes):
    least_support: int = Field(default=4, ge=1)
    votes: int = Field(default=3, ge=1)


@dataclass(frozen=True)
class TabooPipeline:
    method: ClassVar[str] = "CulShield (ACL 2026)"
    stages: ClassVar[tuple[str, ...]] = (
        *(*READING_STAGES, "extraction", "quotation", "index", "clustering", "support", "screen"),
        *("questions", "knowledge", "over-sensitivity", "trap", *CLOSING_STAGES),
    )

    sources: Sequence[Source]
    fetcher: Fetcher
    library: Library
    sizes: TabooSizes

    async def run(self, root: Unit) -> Product:
        read = await read_passages(root, self.sources, self.fetcher, self.sizes)
        passages = {passage.id: passage for passage in (*self.library.passages, *read)}
        claims = await root.each(passages, claims_in, label="Extracting", all_needed=True)
        found = await clustered(root, [claim for part in claims for claim in part])
        taboos = {f"{root.job.culture}-taboo-{taboo.name}": taboo for taboo in found}
        items = await finished(root, await root.each(taboos, self._build, label="Asking"))
        kept = {item.group: taboos[item.group] for item in items}
        return Product(
            items=items,
            sources=[claim.passage.source for taboo in kept.values() for claim in taboo.claims],
            evidence={group: _evidence(taboo) for group, taboo in kept.items()},
        )

    def why_hopeless(self) -> str:
        """Empty if a taboo that every source states would have enough support."""
        most = weight_of([*self.sources, *(passage.source for passage in self.library.passages)])
        if most >= (least := self.sizes.least_support):
            return ""
        return f"no taboo can pass, since all sources weigh {most}, below {least}: {_MORE_SUPPORT}"

    def most_calls(self, root: Unit) -> None:
        """It depends on how many taboos the sources hold."""

    async def _build(self, unit: Unit, taboo: Taboo) -> Draft:
        with unit.stage("support"):
            if taboo.support < (least := self.sizes.least_support):
                drop_if(f"its sources weigh {taboo.support}, below {least}: {_MORE_SUPPORT}")
        quotations = [claim.stated.quotation for claim in taboo.claims[:_QUOTATIONS_SHOWN]]
        evidence = {
            "taboo": f"{taboo.lead.english}\n{taboo.lead.local}",
            "held_by": taboo.lead.unit,
            "quotations": numbered(quotations),
        }
        await screen(unit, evidence["taboo"])
        asked = await questions.written(unit, evidence)
        yes_or_no, trap = await together(
            questions.confirmed(unit, evidence, asked),
            if_it_passes(questions.voted(unit, evidence, asked.trap, self.sizes.votes)),
        )
        items = [item for name in (*yes_or_no, *trap) for item in _items(unit, taboo, asked, name)]
        return draft_of(unit, items, facts=evidence)


def _items(unit: Unit, taboo: Taboo, asked: Questions, name: str) -> Iterator[Item]:
    question, lead, language = getattr(asked, name), taboo.lead, unit.job.language
    tags = {
        **lead.model_dump(include={"unit", "situation", "object_type"}),
        "support": str(taboo.support),
        **citing(list({claim.passage.id: claim.passage for claim in taboo.claims}.values())),
    }
    if name == "trap":
        payload = TabooPayload(kind="trap", taboo=lead.local, taboo_en=lead.english)
    elif isinstance(question, Elsewhere):
        payload = TabooPayload(kind="oversensitivity", answer=ANSWERS[name])
        tags["asked_about"] = culture_code(question.country)
    else:
        payload = TabooPayload(kind="knowledge", answer=ANSWERS[name])
    prompts = {language: question.local}
    if base_language(language) != "en":
        prompts["en"] = question.english
    for code, text in prompts.items():
        request = (yes_or_no_request(code) or asked.ask_yes_or_no) if payload.answer else ""
        yield new_item(
            unit,
            "taboo",
            payload,
            id=f"{unit.id}-{name.replace('_', '-')}-{code}",
            group=unit.id,
            language=code,
            prompt=with_request(text, request),
            tags=tags,
        )


def _evidence(taboo: Taboo) -> dict[str, object]:
    quotations = [
        {
            "quotation": claim.stated.quotation,
            "source": claim.passage.source.location,
            "authority": claim.passage.source.authority,
            **claim.passage.model_dump(include={"retrieved", "sha256"}),
        }
        for claim in taboo.claims
    ]
    return {"taboo": taboo.lead.english, "support": taboo.support, "quotations": quotations}
