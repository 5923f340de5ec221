"""What a build comes to, and the files in its folder."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from folkways.api.build_folders import held_build
from folkways.api.build_plans import LIBRARY
from folkways.builders.card import BuildRecord, data_card
from folkways.builders.library import Passage
from folkways.builders.pipeline import Product
from folkways.core.errors import ExitCode, InputError
from folkways.core.items import Item
from folkways.core.lines import json_line
from folkways.sources.records import Source
from folkways.store.database import explained
from folkways.store.files import write_text
from folkways.suites.loading import BUILD_RECORD, BUILT_SUITE
from folkways.suites.packs import is_pack

CARD = "card.md"
EVIDENCE = "evidence.json"
EVIDENCE_FORMAT = 1


@dataclass(frozen=True)
class Built:
    folder: Path
    record: BuildRecord
    items: Sequence[Item] = ()
    passages: Sequence[Passage] = ()
    """From `build context`, which writes no items."""
    most_calls: int | None = None
    """An upper estimate for the whole build, where there is one."""

    @property
    def exit_code(self) -> ExitCode:
        codes = {"done": ExitCode.DONE, "waiting": ExitCode.WAITING}
        return codes.get(self.record.state, ExitCode.INCOMPLETE)


def check_folder(folder: Path, kind: str, culture: str, language: str) -> None:
    """A folder holds one build, so that no other's files are replaced."""
    held = held_build(folder)
    if held and held != (kind, culture, language):
        raise InputError(f"{folder}: holds another build ({' '.join(held)}); choose another --out")
    others = (BUILT_SUITE, LIBRARY, CARD, "summary.json")
    if not held and (is_pack(folder) or any((folder / name).exists() for name in others)):
        raise InputError(f"{folder}: holds a suite, a pack or a run; choose another --out")


def write_build(
    folder: Path, record: BuildRecord, product: Product, inputs: Sequence[Source]
) -> None:
    """The files describe the build as it is now. One that they replace is kept as `NAME.old`."""
    write_text(folder / BUILD_RECORD, [_as_json(record.model_dump(mode="json"))])
    evidence = {"format": EVIDENCE_FORMAT, "evidence": product.evidence}
    passages = (p.model_dump(mode="json") for p in product.passages)
    files = {
        BUILT_SUITE: "".join(json_line(item.flat()) for item in product.items),
        LIBRARY: "".join(map(json_line, passages)),
        EVIDENCE: _as_json(evidence) if product.evidence else "",
        CARD: data_card(record, product, inputs) if product.items or product.passages else "",
    }
    for name, text in files.items():
        path = folder / name
        with explained(path):
            if path.exists() and path.read_bytes() != text.encode():
                path.replace(path.with_name(f"{name}.old"))
        if text:
            write_text(path, [text])


def _as_json(content: object) -> str:
    return json.dumps(content, ensure_ascii=False, indent=1) + "\n"
