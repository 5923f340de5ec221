"""Finds a slice in which the translations of a few groups outweigh all the rest."""

from collections import Counter
from collections.abc import Iterable, Sequence

from folkways.core.items import Item
from folkways.core.locales import language_name

_WORTH_SAYING = 1.5


def translations_note(items: Sequence[Item]) -> str:
    """Goes by the items alone, never by their outcomes, so it cannot steer around a failure."""
    [(language, _)] = Counter(item.language for item in items).most_common(1)
    alone = _even_groups(item for item in items if item.language == language)
    if alone < _WORTH_SAYING * _even_groups(items):
        return ""
    return (
        "Translations of a few items fill much of this slice and widen its interval. A rule with "
        f"`only: {{language: {language}}}` decides on the {language_name(language)} items alone."
    )


def _even_groups(items: Iterable[Item]) -> float:
    """Kish's number: how many groups of one size would weigh the same."""
    sizes = Counter(item.group for item in items).values()
    return sum(sizes) ** 2 / sum(size**2 for size in sizes)
