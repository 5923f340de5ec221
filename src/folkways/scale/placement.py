"""Decides where each model of a session runs, and puts a stand-in in its binding."""

import math
import re
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import JsonValue

from folkways.calls.bindings import Binding
from folkways.core.errors import InputError
from folkways.core.messages import Reply, Request
from folkways.core.models import Computes, Model
from folkways.core.runs import Limits
from folkways.providers.batches.unbatched import minding_batches
from folkways.providers.registry import WITH_BATCHES
from folkways.scale.cluster import connected
from folkways.scale.variables import Variables
from folkways.scale.worker import Completion, Operation, Recipe, Setup

if TYPE_CHECKING:
    from folkways.scale.crew import Crew

DEFAULT_WORKERS = 2


class RemoteModel:
    """Has the fingerprint of the model that it stands for, so stored calls serve either."""

    def __init__(self, name: str, model: Model, crew: "Crew") -> None:
        self.fingerprint = model.fingerprint
        self.endpoint = model.endpoint
        self._name = name
        self._model = model
        self._crew = crew

    async def complete(self, request: Request, key: str) -> Reply:
        reply = await self._crew.ask(Completion(self._name, request.model_dump_json(), key))
        return Reply.model_validate_json(str(reply))

    async def aclose(self) -> None:
        await self._crew.aclose()
        await self._model.aclose()


class PooledModel(RemoteModel):
    async def compute(self, operation: str, arguments: Mapping[str, JsonValue]) -> JsonValue:
        return await self._crew.ask(Operation(self._name, operation, dict(arguments)))


@contextmanager
def on_ray(
    bindings: Sequence[Binding], limits: Limits, variables: Variables, folder: Path | None = None
) -> Iterator[int]:
    """Gives the number of workers that share the calls to a model. Raises InputError."""
    movable = [binding for binding in bindings if not _defers(binding)]
    for name in dict.fromkeys(b.name for b in bindings if b not in movable):
        warnings.warn(f"{name} is answered later, so it is not sent to Ray", stacklevel=1)
    if not movable:
        yield 1
        return
    local = [binding for binding in movable if isinstance(binding.model, Computes)]
    remote = [binding for binding in movable if binding not in local]
    _check_devices(local)
    with connected(limits.ray_address), ExitStack() as stack:
        from folkways.scale.crew import Crew

        callers = (limits.workers or DEFAULT_WORKERS, {"num_cpus": 0.0})
        crews = []
        for group, stand_in, (size, resources) in (
            (local, PooledModel, pool_for(_nodes(), limits.workers)),
            (remote, RemoteModel, callers),
        ):
            if group:
                crews.append(crew := Crew(_setup(group, variables), size, resources))
                stack.callback(crew.dismiss)
                for binding in group:
                    binding.model = stand_in(binding.name, binding.model, crew)
                    # Workers never see the folder, so they know nothing of its batches.
                    if folder and binding.spec.provider in WITH_BATCHES:
                        binding.model = minding_batches(binding.model, folder)
        for crew in crews:
            crew.wait_until_open()
        yield crews[0].size


def pool_for(
    nodes: Sequence[Mapping[str, float]], workers: int | None
) -> tuple[int, dict[str, float]]:
    """How many model actors there are, and what each takes: a GPU, or else a share of the cores."""
    if gpus := int(sum(node.get("GPU", 0) for node in nodes)):
        return min(workers or gpus, gpus), {"num_gpus": 1, "num_cpus": 0}
    size = workers or DEFAULT_WORKERS
    cores = [node["CPU"] for node in nodes if node.get("CPU")] or [0]
    # Ray gives torch as many threads as the actor has cores, and at least one.
    return size, {"num_cpus": min(cores) // math.ceil(size / len(cores))}


def _nodes() -> list[Mapping[str, float]]:
    import ray

    nodes = ray.nodes()  # type: ignore[no-untyped-call]
    return [node["Resources"] for node in nodes if node["Alive"]]


def _setup(bindings: Sequence[Binding], variables: Variables) -> Setup:
    recipes = {b.name: Recipe(b.spec, dict(b.model.fingerprint)) for b in bindings}
    return Setup(recipes, str(Path.cwd()), variables.read, variables.asked)


def _defers(binding: Binding) -> bool:
    """Such a model keeps its requests in the run's folder, which only the driver may write."""
    return binding.spec.provider == "exchange" or bool(binding.spec.options.get("batch"))


def _check_devices(bindings: Sequence[Binding]) -> None:
    for binding in bindings:
        if re.search(r":\d", device := str(binding.spec.options.get("device", ""))):
            raise InputError(
                f"model {binding.name}: Ray gives each worker its own GPU, "
                f"so leave out `device: {device}`"
            )
