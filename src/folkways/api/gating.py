"""The release gate."""

from collections.abc import Callable, Sequence
from pathlib import Path

from folkways.api.config import PathLike
from folkways.api.human_labels import reviewed_rows
from folkways.api.outputs import REPORT
from folkways.api.policies import PolicySource, read_policy
from folkways.api.reading import warn
from folkways.api.records import now, self_judging
from folkways.api.results import publish, stored
from folkways.core.decisions import Decision
from folkways.core.errors import InputError, StorageError
from folkways.core.rows import Row
from folkways.core.runs import RunRecord
from folkways.signoff import ci_files
from folkways.signoff.gate import Earlier, decide
from folkways.signoff.policy import Policy, policy_problems
from folkways.signoff.sample import Labelled
from folkways.signoff.stored import evidence_digest, judge_digest, save_decision
from folkways.store.files import write_text
from folkways.tracks.registry import Tracks


def gate(
    run: PathLike,
    *,
    policy: PolicySource,
    against: PathLike | None = None,
    junit: PathLike | None = None,
    markdown: PathLike | None = None,
    show_unsafe: bool = False,
    published: Callable[[Path], object] = lambda _report: None,
) -> Decision:
    """Holds a run against a policy, and puts the decision on its report. It makes no call.

    `against` is the earlier run for rules with `max_regression`. `published` gets the report's
    path once the decision is on it.
    """
    folder = Path(run)
    rules, name = read_policy(policy)
    record, rows = stored(folder)
    tracks = Tracks(record.settings)
    if problems := policy_problems(rules, tracks):
        raise InputError(*(f"{name or 'policy'}: {problem}" for problem in problems))
    inputs = [*folder.glob("*.db"), *[Path(name)] * bool(name)]
    wanted = {ci_files.junit: junit, ci_files.markdown: markdown}
    outputs = {render: _output(Path(path), inputs) for render, path in wanted.items() if path}
    earlier = _earlier(rules, against, folder, record, rows)
    reviewed = reviewed_rows(folder, rows, tracks)
    decision = decide(rules, rows, tracks, Labelled(reviewed, tracks), earlier)
    decision = decision.model_copy(
        update={
            "policy": Path(name).name,
            "decided": now(),
            "evidence": evidence_digest(rows, reviewed),
            "notes": (*decision.notes, *_notes(record, against)),
        }
    )
    for render, path in outputs.items():
        write_text(path, [render(decision)])
    try:
        save_decision(folder, decision)
        publish(folder, record, rows, show_unsafe=show_unsafe)
    except StorageError as error:
        # A CI job may be handed the run read-only, and the decision stands all the same.
        warn([f"the report does not show this decision: {error}"])
    else:
        published(folder / REPORT)
    return decision


def _output(path: Path, inputs: Sequence[Path]) -> Path:
    if path.is_dir():
        raise InputError(f"{path}: is a folder, but the output must be a file")
    if path.exists() and any(map(path.samefile, inputs)):
        raise InputError(f"{path}: is an input of the gate; name another file for the output")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"{path.parent}: {error.strerror}") from error
    return path


def _earlier(
    policy: Policy, folder: PathLike | None, run: Path, record: RunRecord, rows: Sequence[Row]
) -> Earlier | None:
    is_needed = any(rule.max_regression is not None for rule in policy.rules)
    if folder is None:
        if is_needed:
            raise InputError("a rule has max_regression: name the earlier run with --against DIR")
        return None
    if not is_needed:
        raise InputError("--against has no effect, since no rule of the policy has max_regression")
    old_record, old_rows = stored(folder)
    if run.samefile(folder):
        raise InputError(f"--against {folder}: is the run itself, which would always pass")
    old, new = (list(dict.fromkeys(row.model for row in side)) for side in (old_rows, rows))
    if len(old) > 1 and (lacking := [model for model in new if model not in old]):
        raise InputError(
            f"{folder}: has several models ({', '.join(old)}), and none is named {lacking[0]}"
        )
    tracks = Tracks(old_record.settings)
    return Earlier(
        {model: [row for row in old_rows if len(old) == 1 or row.model == model] for model in new},
        Labelled(reviewed_rows(Path(folder), old_rows, tracks), tracks),
        has_same_judge=judge_digest(old_record.models) == judge_digest(record.models),
        looks=old_record.settings.looks,
    )


def _notes(record: RunRecord, against: PathLike | None) -> list[str]:
    notes = [f"{warning}." for warning in self_judging(record.models)]
    if record.stopped:
        notes.append(f"The run was stopped early: {record.stopped.rstrip('.')}.")
    if (looks := record.settings.looks) > 1:
        notes.append(f"The run could stop at any of {looks} looks, so the intervals are widened.")
    if against is not None:
        notes.append(f"The earlier run is {Path(against).resolve().name}.")
    return notes
