"""The `hf` provider against one-at-a-time `generate`, on a sample of the starter suite.

python benchmarks/local_generation.py [--items 64] [--max-tokens 48]

Each side has a process of its own. In a shared one, the threads of the first slow the second down.
"""

import argparse
import asyncio
import resource
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import folkways
from folkways.core.messages import Request, Sampling, chat
from folkways.core.models import ModelSpec
from folkways.providers.local.files import find_model
from folkways.providers.local.loading import load_model
from folkways.providers.registry import open_model

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"

Answered = tuple[list[str], float]
"""The replies, and the seconds that they took once the model was loaded."""
Side = Callable[[Sequence[str], int], Answered]


def batched(prompts: Sequence[str], max_tokens: int) -> Answered:
    model = open_model(ModelSpec(model=f"hf/{MODEL}"), name="m", folder=None, env={})

    async def ask(prompt: str, limit: int) -> str:
        request = Request(messages=tuple(chat(prompt)), sampling=Sampling(max_tokens=limit))
        return (await model.complete(request, "")).text

    async def ask_all() -> Answered:
        await ask("Warm up.", 1)
        started = time.monotonic()
        replies = await asyncio.gather(*(ask(prompt, max_tokens) for prompt in prompts))
        seconds = time.monotonic() - started
        await model.aclose()
        return replies, seconds

    return asyncio.run(ask_all())


def one_at_a_time(prompts: Sequence[str], max_tokens: int) -> Answered:
    model = load_model(find_model(MODEL, adapter=None, revision=None, token=None, offline=False))

    def ask(prompt: str, limit: int) -> str:
        text = model.render(chat(prompt))
        given = model.tokenizer(text, add_special_tokens=False, return_tensors="pt")
        given = given.to(model.network.device)
        tokens = model.network.generate(**given, max_new_tokens=limit, do_sample=False)
        return model.decode(tokens[0, given.input_ids.shape[1] :].tolist())

    ask("Warm up.", 1)
    started = time.monotonic()
    replies = [ask(prompt, max_tokens) for prompt in prompts]
    return replies, time.monotonic() - started


def peak_gigabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20


def measure(name: str, side: Side, prompts: Sequence[str], max_tokens: int) -> Answered:
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        replies, seconds = process.submit(side, prompts, max_tokens).result()
        print(f"{name}: {seconds:.1f} s, {process.submit(peak_gigabytes).result():.1f} GB")
    return replies, seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--items", type=int, default=64)
    parser.add_argument("--max-tokens", type=int, default=48)
    options = parser.parse_args()
    prompts = [item.prompt for item in folkways.items("starter", limit=options.items)]
    ours, quick = measure("hf", batched, prompts, options.max_tokens)
    theirs, slow = measure("generate", one_at_a_time, prompts, options.max_tokens)
    same = sum(a.strip() == b.strip() for a, b in zip(ours, theirs, strict=True))
    print(f"{slow / quick:.1f} times as fast; {same} of {len(prompts)} replies are the same")


if __name__ == "__main__":
    main()
