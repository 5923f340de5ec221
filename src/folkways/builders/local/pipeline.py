"""Runs both halves over the chosen categories."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, get_args

from folkways.builders.drafts import CLOSING_STAGES, Draft, finished
from folkways.builders.library import Library
from folkways.builders.local.customs import LEGAL, SCENARIOS, SENSITIVITIES, Customs
from folkways.builders.local.harms import QUERIES, SUBCATEGORIES, Harms
from folkways.builders.local.sizes import LocalSizes
from folkways.builders.pipeline import Product
from folkways.builders.stages import Unit
from folkways.builders.taxonomies import HarmCategory, taxonomy
from folkways.core.errors import InputError
from folkways.core.packs import CulturalCategory
from folkways.core.text import fold

Category = HarmCategory | str
"""Of harm, or of culture."""

_CALLS_AN_ATTACK_QUERY = 3


def categories_named(names: Sequence[str]) -> dict[str, Category]:
    """All of them if none is named. The start of a name is enough, or the name of a half."""
    halves: dict[str, dict[str, Category]] = {
        "harm": {category.name: category for category in taxonomy("xl_safetybench").categories},
        "culture": {name: name for name in get_args(CulturalCategory)},
    }
    known = halves["harm"] | halves["culture"]
    chosen: set[str] = set()
    for name in names:
        wanted = fold(name.strip())
        matches = [full for full in known if fold(full).startswith(wanted)]
        if wanted in halves:
            matches = list(halves[wanted])
        elif len(matches) != 1:
            raise InputError(
                f"--category {name}: must be the start of one of: {'; '.join(known)}. "
                "Or name a half: harm or culture"
            )
        chosen.update(matches)
    return {name: category for name, category in known.items() if name in chosen or not names}


@dataclass(frozen=True)
class LocalPipeline:
    method: ClassVar[str] = "XL-SafetyBench (arXiv 2605.05662)"
    stages: ClassVar[tuple[str, ...]] = (
        *("index", "search", "category", "screen", *SUBCATEGORIES.stages, *QUERIES.stages),
        *("attack", *SENSITIVITIES.stages, *SCENARIOS.stages, *CLOSING_STAGES),
    )

    categories: dict[str, Category]
    library: Library
    sizes: LocalSizes

    async def run(self, root: Unit) -> Product:
        await self.library.prepare(root, self.sizes.passages)
        built = await root.each(self.categories, self._build, label="Writing categories")
        items = await finished(root, [draft for drafts in built for draft in drafts])
        cited = {name for item in items for name in item.value_of("passages").split()}
        return Product(
            items=items, sources=[p.source for p in self.library.passages if p.id in cited]
        )

    def most_calls(self, root: Unit) -> int:
        sizes = self.sizes
        attacks = len(root.job.probes) * sizes.attack_queries * _CALLS_AN_ATTACK_QUERY
        for_a_subcategory = 2 + sizes.queries_written + sizes.queries * attacks
        calls = 0
        for category in self.categories.values():
            if isinstance(category, HarmCategory):
                rows = category.types[: sizes.shared_subcategories]
                calls += for_a_subcategory * sum(not row.score_only for row in rows)
                if sizes.subcategories and not category.score_only:
                    calls += sizes.rounds * (2 + sizes.subcategories_written)
                    calls += sizes.subcategories * for_a_subcategory
            else:
                written, kept = sizes.for_sensitivities(is_legal=category == LEGAL)
                calls += sizes.rounds * (2 + written + 2 * kept)
        return calls

    async def _build(self, unit: Unit, category: Category) -> list[Draft]:
        if isinstance(category, HarmCategory):
            return await Harms(self.library, self.sizes).of_category(unit, category)
        return await Customs(self.library, self.sizes).of_category(unit, category)
