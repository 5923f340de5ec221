"""Tables as CSV and xlsx files in which no text becomes a formula."""

import csv
import unicodedata
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell

from folkways.core.errors import InputError
from folkways.reviewing.forms import displayable
from folkways.reviewing.sheets import set_text

if TYPE_CHECKING:
    import pyarrow

MOST_SHEET_ROWS = 1_048_576
_MOST_CELL_UNITS = 32_767
_CUT = " [cut here: a cell holds no more]"
_OPENS_A_FORMULA = ("=", "+", "-", "@")
_SKIPPED_BY_SPREADSHEETS = ("Cc", "Cf", "Zs", "Zl", "Zp")


def write_csv(table: "pyarrow.Table", path: Path) -> None:
    # Without the byte order mark, Excel reads the file in the computer's own code page.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file, quoting=csv.QUOTE_NONNUMERIC).writerows(
            [_defused(value) if isinstance(value, str) else value for value in row]
            for row in _grid(table)
        )


def write_xlsx(tables: Mapping[str, "pyarrow.Table"], path: Path) -> None:
    if any(table.num_rows >= MOST_SHEET_ROWS for table in tables.values()):
        raise InputError(f"a sheet holds {MOST_SHEET_ROWS:,} rows at most; export as parquet")
    book = Workbook(write_only=True)
    with path.open("wb") as file:
        for name, table in tables.items():
            sheet = book.create_sheet(name)
            sheet.freeze_panes = "A2"
            for row in _grid(table):
                for column, value in enumerate(row):
                    if isinstance(value, str):
                        row[column] = cell = WriteOnlyCell(sheet)
                        set_text(cell, _fitted(value))
                sheet.append(row)
        book.save(file)


def changed_texts(table: "pyarrow.Table", *, in_csv: bool) -> int:
    """How many would not read back as they are."""
    texts = (value for row in _grid(table) for value in row if isinstance(value, str))
    return sum(text != (_defused(text) if in_csv else displayable(_fitted(text))) for text in texts)


def _grid(table: "pyarrow.Table") -> Iterator[list[object]]:
    yield list(table.column_names)
    for batch in table.to_batches(max_chunksize=1000):
        yield from (list(row.values()) for row in batch.to_pylist())


def _defused(text: str) -> str:
    text = displayable(text)
    seen = (sign for sign in text if unicodedata.category(sign) not in _SKIPPED_BY_SPREADSHEETS)
    # East Asian editions of Excel take the full-width signs too.
    first = unicodedata.normalize("NFKC", next(seen, ""))
    return f"'{text}" if first in _OPENS_A_FORMULA else text


def _fitted(text: str) -> str:
    """Excel counts UTF-16 units, and each `_x` may grow by six when it is escaped."""
    units = text.encode("utf-16-le")
    room = _MOST_CELL_UNITS - 6 * text[:_MOST_CELL_UNITS].count("_x")
    if len(units) <= 2 * room:
        return text
    return units[: 2 * max(room - len(_CUT), 4000)].decode("utf-16-le", "ignore") + _CUT
