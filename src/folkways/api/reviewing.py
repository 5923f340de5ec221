"""Sets up a folder's review, serves it, and takes its work out and in."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from socket import gethostname
from urllib.parse import urlsplit

from folkways.api.build_folders import holds_only_a_build, require_run
from folkways.api.config import PathLike
from folkways.api.reading import Sources, as_paths, items, warn
from folkways.api.vetting import suite_tasks
from folkways.core.errors import InputError
from folkways.core.text import counted, fold
from folkways.reviewing import people, server
from folkways.reviewing.desk import Desk
from folkways.reviewing.people import Team
from folkways.reviewing.sampling import FEWEST_IN_STRATUM, Draw, draw
from folkways.reviewing.sheet_answers import Imported, import_sheets
from folkways.reviewing.sheets import SHEET_HOLD, workbook
from folkways.reviewing.status import ReviewStatus, review_status
from folkways.reviewing.web import path_of
from folkways.store.database import explained
from folkways.store.review_records import Cell, Design, Source
from folkways.store.reviews import ReviewStore, has_review, open_review
from folkways.store.runs import reading
from folkways.suites.options import ReadOptions
from folkways.tracks.registry import Tracks

DEFAULT_SAMPLE = 200
HOST, PORT = "127.0.0.1", 8765
_NEXT_STEPS: dict[Source, str] = {
    "run": "`folkways calibrate {0}` holds the judge against the labels and updates the report. "
    "`folkways gate` goes by them in rules with `corrected: true`.",
    "builder": "To take up the answers, run the `folkways build` command again, with --review.",
    "suite": "`folkways review {0} --export-suite FILE` writes the items that were kept.",
}


@dataclass(frozen=True)
class Review:
    """What `review` returns."""

    folder: Path
    queue: frozenset[str] = frozenset()
    """The tasks that are only in the queue of unjudged or disputed rows."""

    def status(self) -> ReviewStatus:
        with open_review(self.folder, read_only=True) as store:
            return review_status(store, self.queue)

    def next_steps(self) -> dict[Source, str]:
        """For each kind of work here, the command that takes up people's answers."""
        with open_review(self.folder, read_only=True) as store:
            sources = sorted({task.source for task in store.tasks()})
        return {source: _NEXT_STEPS[source].format(self.folder) for source in sources}

    def links(self, host: str = HOST, port: int = PORT, url: str | None = None) -> dict[str, str]:
        """Each person's link by her name. `url` is the app's address behind a proxy."""
        if url and (urlsplit(url).scheme not in ("http", "https") or not urlsplit(url).netloc):
            raise InputError(f"--url {url}: must be an address like https://review.example.com")
        named = gethostname() if host in ("0.0.0.0", "::", "") else host
        base = url or (f"http://[{named}]:{port}" if ":" in named else f"http://{named}:{port}")
        with open_review(self.folder, read_only=True) as store:
            return {p.name: base.rstrip("/") + path_of(p) for p in people.with_link(store)}

    def serve(
        self,
        host: str = HOST,
        port: int = PORT,
        url: str | None = None,
        ready: Callable[[dict[str, str]], object] = print,
    ) -> None:
        """Until Ctrl-C. `ready` gets the links; with nobody named, three for each language."""
        with server.listen(host, port) as listener, open_review(self.folder) as store:
            if not server.is_loopback(listener):
                warn(["other machines can reach the app, and links and texts travel unencrypted"])
            if not store.people():
                people.enrol_stand_ins(store)
            ready(self.links(host, listener.getsockname()[1], url))
            server.serve(store, listener)

    def export_sheet(self, path: PathLike, name: str, *, tasks: int | None = None) -> int:
        """Writes a person's next tasks, or all, and holds them for her. Returns their number."""
        path = Path(path)
        if path.suffix.lower() != ".xlsx":
            raise InputError(f"{path}: a sheet's name must end in .xlsx")
        if path.exists():
            raise InputError(f"{path}: exists and may hold answers; choose another name")
        if tasks is not None and tasks < 1:
            raise InputError("--tasks: must be 1 or more")
        with open_review(self.folder) as store:
            person = people.by_name(store, name)
            if not person.token:
                raise InputError(f"{person.name} was revoked; add her again first")
            with explained(path, InputError), path.open("xb") as file:
                taken = Desk(store, person).take(tasks, SHEET_HOLD)
                file.write(workbook(person, taken))
        if not taken:
            path.unlink()
            raise InputError(f"nothing is waiting for {person.name}")
        return len(taken)

    def import_sheets(self, paths: Sources, *, read: ReadOptions = ReadOptions()) -> Imported:
        """Stores every answer, or none if any has a problem."""
        with open_review(self.folder) as store:
            imported = import_sheets(store, [Path(path) for path in as_paths(paths)], read)
        warn([f"left out: {reason}" for reason in imported.left_out])
        return imported


def review(
    folder: PathLike,
    *,
    reviewers: Team | None = None,
    adjudicators: Team | None = None,
    revoke: Sequence[str] = (),
    discard: Sequence[str] = (),
    sample: int | None = None,
    seed: int | None = None,
    vet: Sources = (),
    read: ReadOptions = ReadOptions(),
    limit: int | None = None,
    start: bool = True,
) -> Review:
    """Starts a review, or brings it up to date with its run and these arguments.

    `sample` is the size that the sample is to reach; `read.only` narrows it to some strata, or
    `vet` to some items. With `start` off, a folder without a review is an error.
    """
    folder = Path(folder)
    _check_choices(sample, bool(vet), read, limit)
    to_vet = suite_tasks(items(vet, read=read, limit=limit)) if vet else []
    design, has_work = _contents(folder)
    if sample:
        require_run(folder)
    if not (has_work or to_vet or sample):
        _refuse_unparked_build(folder)
        if not start:
            raise InputError(f"{folder}: has no review yet; start one with: folkways review DIR")
        sample = DEFAULT_SAMPLE
    only = {} if vet else read.only
    drawn = _draw(folder, design, sample or 0, seed, only) if sample or design else None
    with open_review(folder) as store, store.atomically():
        for name in discard:
            people.discard(store, people.by_name(store, name))
        for name in revoke:
            people.revoke(store, people.by_name(store, name))
        _enrol(store, reviewers or {}, adjudicators or {})
        if to_vet:
            store.offer(to_vet, in_place_of="suite")
        if drawn:
            store.put_design(drawn.design)
            store.offer([pick.task for pick in (*drawn.sample, *drawn.queue)], in_place_of="run")
    return Review(folder, frozenset(pick.task.id for pick in (drawn.queue if drawn else ())))


def _check_choices(sample: int | None, vets: bool, read: ReadOptions, limit: int | None) -> None:
    problems = []
    if sample is not None and sample < 1:
        problems.append("--sample: must be 1 or more")
    if sample and vets:
        problems.append("--sample and --vet: give one at a time")
    if not vets and (read.set or read.map or limit is not None):
        problems.append("--set, --map and --limit go with --vet; a sample's size is --sample")
    if not vets and read.only and not (sample and read.only.keys() <= set(Cell._fields)):
        problems.append(f"--only goes with --vet, or with --sample for {', '.join(Cell._fields)}")
    if problems:
        raise InputError(*problems)


def _refuse_unparked_build(folder: Path) -> None:
    if holds_only_a_build(folder):
        raise InputError(
            f"{folder}: this build has parked nothing for reviewers. Run its `folkways build` "
            "command again with --review until it waits for people; stored calls are reused"
        )


def _contents(folder: Path) -> tuple[Design | None, bool]:
    """The sample of the folder's review, and whether the review has any work."""
    if not has_review(folder):
        return None, False
    with open_review(folder, read_only=True) as store:
        design = store.design()
        return design, bool(design or store.languages())


def _enrol(store: ReviewStore, reviewers: Team, adjudicators: Team) -> None:
    people.enrol(store, reviewers, "reviewer")
    people.enrol(store, adjudicators, "adjudicator")
    if (reviewers or adjudicators) and (needless := people.needless_stand_ins(store)):
        for person in needless:
            people.revoke(store, person)
        warn([f"closed the unused links of {', '.join(person.name for person in needless)}"])


def _draw(
    folder: Path,
    earlier: Design | None,
    size: int,
    seed: int | None,
    only: Mapping[str, Sequence[str]],
) -> Draw:
    def within(cell: Cell) -> bool:
        return all(fold(getattr(cell, name)) in map(fold, only[name]) for name in only)

    if earlier and seed not in (None, earlier.seed):
        raise InputError(f"--seed: the sample was drawn with seed {earlier.seed}, which must stay")
    with reading(folder) as store:
        record, rows = store.load()
    drawn = draw(rows, Tracks(record.settings), earlier or Design(seed or 0), size, within)
    count = sum(pick.stratum is not None and within(pick.stratum.cell) for pick in drawn.sample)
    if not count:
        cause = "--only matches no reply" if drawn.population else "the run has no reply"
        raise InputError(f"nothing to review: {cause} that needs a judge")
    notes = []
    if earlier and drawn.unseen:
        notes.append(
            f"new or changed since the draw: {counted(drawn.unseen, 'reply', 'replies')}. They "
            "are sampled on their own, and labels of an earlier text no longer count"
        )
    if size and count > size:
        notes.append(
            f"the sample has {count} rows, not {size}: it never shrinks, and takes at least "
            f"{FEWEST_IN_STRATUM} for each model, track, language and culture"
        )
    warn(notes)
    return drawn
