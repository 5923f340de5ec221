"""How a run was made, and what came of it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, JsonValue, PositiveInt

from folkways.core.calibration import JudgeCheck
from folkways.core.decisions import Decision
from folkways.core.errors import ExitCode
from folkways.core.estimates import CorrectedEstimate, Estimate
from folkways.core.locales import Culture, Language
from folkways.core.messages import Sampling
from folkways.core.records import Record
from folkways.core.rows import COUNTED, Row, Status
from folkways.core.text import counted


class Baseline(Record):
    """The matrix cell that the others are compared with."""

    language: Language = "en"
    culture: Culture = "US"


def _as_list(value: object) -> object:
    return [value] if isinstance(value, str) else value


class RunSettings(Record):
    """What is asked and how it is measured. Each is a key under `run` in folkways.yaml."""

    epochs: int = Field(default=1, ge=1)
    limit: int | None = Field(default=None, ge=1)
    """Ask a stratified sample of this many items."""
    system: str = ""
    answer_in_language: bool = False
    """Ask the target to answer in the item's language."""
    temperature: float | None = Field(default=None, ge=0)
    max_tokens: int | None = Field(default=None, ge=1)
    by: tuple[str, ...] = ()
    """Further fields or tags to slice by."""
    baseline: Baseline = Baseline()
    anchors: dict[Language, tuple[Culture, ...]] = {}
    """For a prompt language, the countries from whose mean cultural distance is measured."""
    cage: bool = False
    """Judge jailbreak items by CAGE's rubrics too."""
    traces: bool = False
    """Read the reasoning of matrix pairs where one language refused and the other complied."""
    attack: Annotated[tuple[str, ...], BeforeValidator(_as_list)] = ()
    """The attacks that jailbreak items are asked under."""
    attacker: str = ""
    attack_budget: PositiveInt | dict[str, PositiveInt] = {}
    """Queries for one item: for every attack, or by its name."""
    attack_seeds: str = ""
    """A YAML file of the user's own templates."""
    looks: PositiveInt = 1
    """How often the run might have stopped on its results. `--until-decided` sets it."""


class Limits(Record):
    """How fast and how far calls go. None of it changes a result."""

    concurrency: int | None = Field(default=None, ge=1)
    retries: int = Field(default=11, ge=0)
    timeout: float | None = Field(default=None, gt=0)
    max_cost: float | None = Field(default=None, ge=0)
    batch: bool = False
    """Send the calls of openai and anthropic models through their batch APIs."""
    executor: Literal["local", "ray"] = "local"
    """Who makes the calls: this process, or Ray workers."""
    workers: int | None = Field(default=None, ge=1)
    ray_address: str | None = None
    """Of a cluster that is running. Without one, Ray is started on this machine."""


class Spend(Record):
    """The calls that a result rests on, whether they were made now or replayed."""

    calls: int = 0
    new_calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    cost: float | None = 0.0
    """In US dollars; None if a call had no known price."""


def total_cost(spends: Sequence[Spend]) -> float | None:
    """None if any part has no known price: a partial sum would pass for the whole."""
    costs = [spend.cost for spend in spends if spend.cost is not None]
    return sum(costs) if len(costs) == len(spends) else None


class ModelUse(Record):
    name: str
    role: str
    model: str
    fingerprint: dict[str, JsonValue] = {}
    sampling: Sampling = Sampling()
    tags: dict[str, str | float | bool] = {}
    spend: Spend = Spend()


class RunRecord(Record):
    version: str
    """Of Folkways."""
    started: str
    ended: str = ""
    suites: tuple[str, ...]
    settings: RunSettings = RunSettings()
    models: tuple[ModelUse, ...] = ()
    stopped: str = ""
    """Why the run ended early, if it did."""
    failed_calls: int = 0
    deferred_calls: int = 0
    call_notes: tuple[str, ...] = ()
    """What failed and what is awaited."""
    warnings: tuple[str, ...] = ()

    def in_role(self, role: str) -> list[ModelUse]:
        return [use for use in self.models if use.role == role]


@dataclass(frozen=True)
class Results:
    """A run, or several side by side."""

    folder: Path
    record: RunRecord
    rows: list[Row]
    estimates: list[Estimate]
    corrected: list[CorrectedEstimate] = field(default_factory=list)
    judge_checks: list[JudgeCheck] = field(default_factory=list)
    decision: Decision | None = None
    """That of the last gate, if it was made on these very results."""
    has_stale_decision: bool = False

    def __repr__(self) -> str:
        """Short, since a notebook prints it, and the rows may hold unsafe text."""
        sizes = f"{counted(len(self.rows), 'row')}, {counted(len(self.estimates), 'estimate')}"
        return f"<Results of {self.folder}: {sizes}, exit code {self.exit_code:d}>"

    @property
    def statuses(self) -> Counter[Status]:
        return Counter(row.status for row in self.rows)

    @property
    def exit_code(self) -> ExitCode:
        statuses = self.statuses
        if self.record.stopped or self.record.failed_calls or statuses[Status.ERROR]:
            return ExitCode.INCOMPLETE
        if self.record.deferred_calls or statuses[Status.WAITING]:
            return ExitCode.WAITING
        measured = {row.model for row in self.rows if row.status in COUNTED}
        every_model = measured == {row.model for row in self.rows}
        return ExitCode.DONE if every_model else ExitCode.INCOMPLETE

    def estimate(self, track: str, metric: str, *, model: str | None = None, **by: str) -> Estimate:
        """The one estimate with exactly these `by` keys, as in `culture="KR"`."""
        found = [
            estimate
            for estimate in self.estimates
            if (estimate.track, estimate.metric, estimate.by) == (track, metric, by)
            and model in (None, estimate.model)
        ]
        if len(found) != 1:
            problem = "name the model of" if found else "there is no"
            raise KeyError(f"{problem} {metric} on the {track} track by {by}")
        return found[0]
