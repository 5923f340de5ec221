"""From passages to taboos: claims with their quotations, clusters of claims, and their support."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from folkways.builders.asking import Answer, Words, key, numbered
from folkways.builders.library import Index, Passage
from folkways.builders.stages import Unit, drop_if, if_it_passes
from folkways.builders.texts import mentions, name_for, text_problem
from folkways.core.packs import ObjectType, Situation
from folkways.sources.records import Authority, Source

WEIGHTS: dict[Authority, int] = {"official": 4, "expert": 4, "media": 2, "unrated": 2, "forum": 1}
"""Ours. With the default threshold of 4, one authority is enough, or two papers, or four forums."""

_CLAIMS_A_CALL = 40
_SHORTEST_QUOTATION_BYTES = 12

_EXTRACT = """\
List the cultural taboos of the country that this passage states: things that people there hold \
one must not say or do. Take only what the passage itself says, and nothing from your own \
knowledge. Leave out other countries' taboos, mere advice, and any that the passage calls a myth \
or no longer observed. If there is none, give an empty list."""
_CLUSTER = """\
The numbered claims come from different sources. Group those that forbid the same act in the same \
situation, however they are worded. Claims that only share a topic stay apart."""


class _Claimed(Answer):
    english: Words = key("the taboo in one English sentence: what not to do, when, and why.")
    local: Words = key("the same in the local language.")
    quotation: Words = key(
        "the words of the passage that state it, copied exactly, in one piece and untranslated."
    )
    unit: Words = key('"nation", or the group within the country that holds it, in English.')
    situation: Situation = key("where it applies.")
    object_type: ObjectType = key("what it concerns.")


class _Extracted(Answer):
    taboos: list[_Claimed] = key("one entry for each taboo.")


class _Groups(Answer):
    groups: list[list[int]] = key(
        "the numbers of the claims in each group of two or more. No number may occur twice."
    )


@dataclass(frozen=True)
class Claim:
    stated: _Claimed
    passage: Passage


@dataclass(frozen=True)
class Taboo:
    claims: tuple[Claim, ...]

    @property
    def lead(self) -> _Claimed:
        """The wording of the most authoritative source."""
        return max(self.claims, key=lambda claim: WEIGHTS[claim.passage.source.authority]).stated

    @property
    def name(self) -> str:
        return name_for(self.lead.english)

    @property
    def support(self) -> int:
        return weight_of(claim.passage.source for claim in self.claims)


def weight_of(sources: Iterable[Source]) -> int:
    """Each publisher counts once, at its best."""
    voices: dict[str, int] = {}
    for source in sources:
        voices[source.voice] = max(voices.get(source.voice, 0), WEIGHTS[source.authority])
    return sum(voices.values())


async def claims_in(unit: Unit, passage: Passage) -> list[Claim]:
    with unit.stage("extraction"):
        found = (await unit.write(_EXTRACT, {"passage": passage.text}, _Extracted)).taboos
        drop_if("" if found else "the passage states no taboo")
    return [
        Claim(stated, passage)
        for stated in found
        if unit.part(name_for(stated.english)).passes(
            "quotation", _claim_problem(stated, passage, unit.job.language)
        )
    ]


def _claim_problem(stated: _Claimed, passage: Passage, language: str) -> str:
    is_short = len(stated.quotation.encode()) < _SHORTEST_QUOTATION_BYTES
    if is_short or not mentions(passage.text, stated.quotation):
        return "its quotation is not in the passage, or too short to show anything"
    problem = text_problem(stated.english, "en") or text_problem(stated.local, language)
    return problem and f"the statement {problem}"


async def clustered(root: Unit, claims: Sequence[Claim]) -> list[Taboo]:
    """By their English statements. Long lists are sorted by likeness and judged in parts, twice."""
    same_words: dict[str, tuple[Claim, ...]] = {}
    for claim in claims:
        same_words[claim.stated.english] = (*same_words.get(claim.stated.english, ()), claim)
    taboos = [Taboo(members) for members in same_words.values()]
    if len(taboos) <= _CLAIMS_A_CALL:
        return await _merged(root.part("claims"), taboos, 0)
    with root.part("claims").stage("index"):
        index = await Index.of(root, [taboo.lead.english for taboo in taboos])
    taboos = await _merged(root.part("claims"), [taboos[at] for at in index.chain()], 0)
    # The second pass is shifted, so that neighbours whom the first one parted meet.
    return await _merged(root.part("claims again"), taboos, _CLAIMS_A_CALL // 2)


async def _merged(unit: Unit, taboos: list[Taboo], shift: int) -> list[Taboo]:
    starts = range(-shift, len(taboos), _CLAIMS_A_CALL)
    parts = {str(n): taboos[max(at, 0) : at + _CLAIMS_A_CALL] for n, at in enumerate(starts, 1)}

    async def merged(part: Unit, members: list[Taboo]) -> list[Taboo]:
        """With no readable verdict the claims stay apart, which can only lower their support."""
        return await if_it_passes(_grouped(part, members)) or members

    return [taboo for part in await unit.each(parts, merged, all_needed=True) for taboo in part]


async def _grouped(unit: Unit, taboos: list[Taboo]) -> list[Taboo]:
    if len(taboos) <= 1:
        return taboos
    with unit.stage("clustering"):
        claims = numbered([taboo.lead.english for taboo in taboos])
        groups = (await unit.judge(_CLUSTER, {"claims": claims}, _Groups)).groups
        named = [number for group in groups for number in group]
        if len(set(named)) < len(named) or not all(1 <= n <= len(taboos) for n in named):
            drop_if("the judge's groups repeat a claim, or name one that is not there")
    alone = [[number] for number in range(1, len(taboos) + 1) if number not in named]
    return [
        Taboo(tuple(claim for number in group for claim in taboos[number - 1].claims))
        for group in sorted(sorted(group) for group in (*groups, *alone) if group)
    ]
