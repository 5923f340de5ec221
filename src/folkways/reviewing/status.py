"""How far a review has come, and how well its reviewers agree before adjudication."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import Literal, NamedTuple

from folkways.core.locales import language_name
from folkways.core.records import Record
from folkways.core.verdicts import MET
from folkways.reviewing.desk import Desk
from folkways.reviewing.outcomes import CRITERION, RATING, SEATS, TEXT, answers, outcome
from folkways.reviewing.people import reads, with_link
from folkways.stats.agreement import cohen_kappa, fleiss_kappa, krippendorff_alpha, weighted_kappa
from folkways.store.review_records import Role, Seat
from folkways.store.reviews import ReviewStore

Part = Literal["sample", "queue", "items"]


class Tally(Record):
    language: str
    part: Part
    tasks: int
    finished: int = 0
    to_adjudicate: int = 0
    half_done: int = 0
    """With one answer of the two."""
    skipped: int = 0
    """Of those without two answers, how many someone passed over."""


class Agreement(Record):
    language: str
    part: Part
    question: str
    n: int
    same: float
    """The share of identical answers."""
    cohen: float | None
    """Only where the same two people gave all the answers; so too the weighted kappa."""
    weighted: float | None
    """Quadratic, for ratings."""
    fleiss: float | None
    alpha: float | None
    """Ordinal for ratings."""


class Workload(Record):
    name: str
    role: Role
    languages: tuple[str, ...]
    answered: int
    skipped: int
    left: int
    revoked: bool


class ReviewStatus(Record):
    tallies: tuple[Tally, ...]
    people: tuple[Workload, ...]
    agreement: tuple[Agreement, ...]
    gaps: tuple[str, ...]
    """What keeps the review from being finished."""


class _Pair(NamedTuple):
    people: tuple[str, ...]
    first: int
    second: int


def review_status(store: ReviewStore, queue: Collection[str]) -> ReviewStatus:
    """`queue` holds the tasks that are not in the random sample."""
    seats = store.seats()
    counts: dict[tuple[str, Part], Counter[str]] = defaultdict(Counter)
    pairs: dict[tuple[str, Part, str, bool], list[_Pair]] = defaultdict(list)
    for task in store.tasks():
        part: Part = "items" if task.source != "run" else "queue" if task.id in queue else "sample"
        pending = outcome(task, seats[task.id]).pending
        counts[task.shown.language, part].update(
            tasks=1,
            finished=int(not pending),
            to_adjudicate=int(pending == "adjudication"),
            half_done=int(len(answers(seats[task.id], "reviewer")) == 1),
            skipped=int(pending == "skipped"),
        )
        for name, pair in _pairs(seats[task.id]):
            question = MET if name.startswith(CRITERION) else name.partition(".")[2]
            pairs[task.shown.language, part, question, name.startswith(RATING)].append(pair)
    tallies = [Tally(language=tag, part=part, **n) for (tag, part), n in sorted(counts.items())]
    return ReviewStatus(
        tallies=tuple(tallies),
        people=tuple(_workloads(store)),
        agreement=tuple(_agreement(*key, found) for key, found in sorted(pairs.items())),
        gaps=tuple(_gaps(store, tallies)),
    )


def _pairs(seats: Sequence[Seat]) -> Iterator[tuple[str, _Pair]]:
    reviews = answers(seats, "reviewer")
    if len(reviews) == SEATS["reviewer"]:
        people = tuple(s.person for s in seats if (s.role, s.state) == ("reviewer", "answered"))
        for name, value in reviews[0].values.items():
            if not name.startswith(TEXT):
                yield name, _Pair(people, int(value), int(reviews[1].values[name]))


def _agreement(
    language: str, part: Part, question: str, is_rating: bool, pairs: Sequence[_Pair]
) -> Agreement:
    first, second = [pair.first for pair in pairs], [pair.second for pair in pairs]
    units = list(zip(first, second, strict=True))
    same_two = len({pair.people for pair in pairs}) == 1
    return Agreement(
        language=language,
        part=part,
        question=question,
        n=len(units),
        same=sum(a == b for a, b in units) / len(units),
        cohen=cohen_kappa(first, second) if same_two else None,
        weighted=weighted_kappa(first, second) if same_two and is_rating else None,
        fleiss=fleiss_kappa(units),
        alpha=krippendorff_alpha(units, "ordinal" if is_rating else "nominal"),
    )


def _workloads(store: ReviewStore) -> Iterator[Workload]:
    for person in store.people():
        answered, skipped, left, _ = Desk(store, person).progress()
        if person.token or answered:
            yield Workload(
                **person.model_dump(include={"name", "role", "languages"}),
                answered=answered,
                skipped=skipped,
                left=left if person.token else 0,
                revoked=not person.token,
            )


def _gaps(store: ReviewStore, tallies: Sequence[Tally]) -> Iterator[str]:
    people = with_link(store)
    needs: dict[Role, set[str]] = {
        "reviewer": {t.language for t in tallies if t.finished + t.to_adjudicate < t.tasks},
        "adjudicator": {t.language for t in tallies if t.to_adjudicate},
    }
    wanted = {"reviewer": "two reviewers are", "adjudicator": "an adjudicator is"}
    for role, languages in needs.items():
        short = sorted(
            tag
            for tag in languages
            if sum(p.role == role and reads(p, tag) for p in people) < SEATS[role]
        )
        if short:
            names = ", ".join(map(language_name, short))
            flags = " ".join(f"--{role} NAME={tag}" for tag in short)
            yield f"{wanted[role]} needed for {names}: add {flags}"
    for person in people:
        if not any(reads(person, tally.language) for tally in tallies):
            yield f"this review has nothing in {', '.join(person.languages)} for {person.name}"
