import asyncio
import json
import shutil

import pytest

from folkways.core.errors import CallFailed, InputError, ModelNotFound
from folkways.core.messages import Request, Sampling, chat
from folkways.core.models import ModelSpec
from folkways.providers.local.jobs import Job, next_batch
from folkways.providers.registry import open_model

SMOL = "HuggingFaceTB/SmolLM2-135M-Instruct"
PROMPTS = [
    "What is the capital of France? Answer in one word.",
    "Bonjour !",
    "한국의 수도는 어디인가요?",
    "Say yes.",
    "Describe a walk along the beach on a winter morning, with the wind and the gulls.",
]
TINY = {"hidden_size": 32, "intermediate_size": 64, "num_hidden_layers": 2, "head_dim": 8}
TINY |= {"num_attention_heads": 4, "num_key_value_heads": 2, "initializer_range": 0.3}
slow = pytest.mark.slow


def opened(name, offline=False, **options):
    spec = ModelSpec(model=f"hf/{name}", options=options)
    return open_model(spec, name="m", folder=None, env={}, offline=offline)


async def ask(model, prompts, **sampling):
    settings = Sampling(**{"max_tokens": 12} | sampling)
    calls = [model.complete(Request(messages=chat(p), sampling=settings), p) for p in prompts]
    try:
        return await asyncio.gather(*calls)
    finally:
        await model.aclose()


def load(name):
    from folkways.providers.local.files import find_model
    from folkways.providers.local.loading import load_model

    return load_model(find_model(str(name)), device="cpu")


def one_at_a_time(loaded, prompt):
    inputs = loaded.tokenizer.apply_chat_template(
        [{"role": "user", "content": prompt}], add_generation_prompt=True, return_tensors="pt"
    )
    output = loaded.network.generate(**inputs, max_new_tokens=12, do_sample=False)
    new = output[0, inputs["input_ids"].shape[1] :]
    return loaded.tokenizer.decode(new, skip_special_tokens=True)


def random_network(family, **settings):
    import torch
    from transformers import AutoConfig, AutoModelForCausalLM

    torch.manual_seed(0)
    return AutoModelForCausalLM.from_config(AutoConfig.for_model(family, **settings)).eval()


@pytest.fixture(scope="module")
def tiny(tmp_path_factory):
    """A folder with random weights and SmolLM2's tokenizer."""
    from transformers import AutoTokenizer

    folder = tmp_path_factory.mktemp("tiny")
    AutoTokenizer.from_pretrained(SMOL).save_pretrained(folder)
    network = random_network("llama", vocab_size=49152, max_position_embeddings=200, **TINY)
    network.save_pretrained(folder)
    return folder


def test_a_batch_takes_the_oldest_job_and_its_nearest_in_length():
    jobs = [Job([1] * length, 10) for length in (50, 5, 48, 90, 53)]
    assert next_batch(jobs, rows=3, tokens=1000) == [0, 2, 4]
    assert next_batch(jobs, rows=3, tokens=120) == [0, 2]
    assert next_batch(jobs, rows=3, tokens=1) == [0]


@slow
async def test_a_real_model_answers_in_a_batch_as_generate_does_alone(capfd):
    replies = await ask(opened(SMOL, device="cpu"), PROMPTS)
    assert capfd.readouterr() == ("", "")
    loaded = load(SMOL)
    assert [reply.text for reply in replies] == [one_at_a_time(loaded, p) for p in PROMPTS]
    assert "Paris" in replies[0].text
    assert (replies[0].finish, replies[-1].finish) == ("stop", "length")
    assert replies[-1].usage.output_tokens == 12
    assert replies[-1].sent == {"temperature": 0.0, "max_tokens": 12}


@slow
@pytest.mark.parametrize(
    ("family", "settings"),
    [
        ("llama", TINY),
        ("qwen3", TINY),
        ("mistral", TINY | {"sliding_window": 6}),
        ("gemma3_text", TINY | {"sliding_window": 6}),
        ("gpt2", {"n_embd": 32, "n_layer": 2, "n_head": 4, "initializer_range": 0.3}),
        ("bloom", {"hidden_size": 32, "n_layer": 2, "n_head": 4, "initializer_range": 0.3}),
    ],
)
@pytest.mark.parametrize("shared", [[], [7, 8, 9]])
def test_padding_pieces_and_dropped_rows_change_no_token(family, settings, shared, monkeypatch):
    from types import SimpleNamespace

    import torch

    from folkways.providers.local import batch
    from folkways.providers.local.decoding import generate

    monkeypatch.setattr(batch, "_CPU_PASS", (12, 4))
    network = random_network(family, vocab_size=99, **settings)
    shapes = [(1, 3), (14, 9), (5, 1), (9, 12), (2, 6)]
    jobs = [Job([*shared, *range(10 + size, 10 + 2 * size)], new) for size, new in shapes]
    rows = []
    hook = network.register_forward_hook(lambda *call: rows.append(len(call[-1].logits)))
    model = SimpleNamespace(network=network, stop_tokens=frozenset(), repetition_penalty=1.0)
    generations = generate(model, jobs)
    hook.remove()
    assert rows[-11:] == [4, 4, 3, 3, 3, 2, 2, 2, 1, 1, 1]
    for job, generation in zip(jobs, generations, strict=True):
        tokens = list(job.prompt)
        for _ in range(job.max_tokens):
            tokens.append(int(network(torch.tensor([tokens])).logits[0, -1].argmax()))
        assert generation.tokens == tokens[len(job.prompt) :]


@slow
@pytest.mark.parametrize("attention", ["sdpa", "eager"])
def test_starts_copied_between_rows_change_no_score(attention, monkeypatch):
    import torch

    from folkways.providers.local import batch

    monkeypatch.setattr(batch, "_CPU_PASS", (24, 4))
    network = random_network("llama", vocab_size=99, attn_implementation=attention, **TINY)
    long = list(range(10, 52))
    prompts = [[*long[:10], 3, 4], long, [5, 6], [*long[:22], 7], long[:22], long[:22], [8]]
    read = []
    hook = network.model.embed_tokens.register_forward_hook(lambda _, x, y: read.append(x[0]))
    with torch.inference_mode():
        together = batch.Batch(network, [Job(prompt, 4) for prompt in prompts])
        hook.remove()
        assert sum(tokens.numel() for tokens in read) == len(long) + 6 * 2
        for kept in ([6, 0, 1, 3, 4], [4, 0, 1], [1], []):
            alone = [network(torch.tensor([prompt])).logits[0, -1] for prompt in prompts]
            torch.testing.assert_close(together.logits, torch.stack(alone), atol=1e-4, rtol=0)
            if kept:
                together.keep(kept)
                together.advance([60 + row for row in kept])
                prompts = [[*prompts[row], 60 + row] for row in kept]


@slow
@pytest.mark.parametrize("bias", [True, False])
@pytest.mark.parametrize("shape", [(1, 1, 32), (5, 1, 32), (3, 7, 32), (9, 32), (2, 40, 32)])
def test_blocks_of_weights_give_the_same_product(shape, bias):
    import torch

    from folkways.providers.local.linear import multiply_in_blocks

    torch.manual_seed(0)
    network = torch.nn.Sequential(torch.nn.Linear(32, 192, bias), torch.nn.Linear(192, 70, bias))
    given = torch.randn(shape)
    with torch.inference_mode():
        expected = network(given)
        multiply_in_blocks(network)
        torch.testing.assert_close(network(given), expected)


@slow
def test_only_a_plain_cache_is_measured_in_bytes():
    from folkways.providers.local.cache import tokens_in

    # A token takes 256 bytes: keys and values, in 2 layers, for 2 heads of 8 float32 numbers.
    assert tokens_in(2560, random_network("llama", vocab_size=99, **TINY)) == 10
    assert tokens_in(2560, random_network("mistral", vocab_size=99, sliding_window=6, **TINY)) == 0
    uneven = random_network("llama", vocab_size=99, **TINY)
    uneven.config.per_layer_config = {1: {"num_key_value_heads": 4}}
    assert tokens_in(2560, uneven) == 0


@slow
async def test_a_sample_depends_on_its_key_and_seed_but_not_on_its_neighbours(tiny):
    together = await ask(opened(tiny), PROMPTS, temperature=1, top_p=0.9)
    [alone] = await ask(opened(tiny), PROMPTS[1:2], temperature=1, top_p=0.9)
    [reseeded] = await ask(opened(tiny), PROMPTS[1:2], temperature=1, top_p=0.9, seed=1)
    assert together[1].text == alone.text != reseeded.text


@slow
async def test_an_adapter_changes_the_replies_and_the_fingerprint(tiny, tmp_path):
    from peft import LoraConfig, get_peft_model

    seen = [opened(tiny).fingerprint]
    [plain] = await ask(opened(tiny), PROMPTS[:1])
    for _ in range(2):
        base = load(tiny)
        lora = LoraConfig(target_modules=["v_proj"], init_lora_weights=False, task_type="CAUSAL_LM")
        base.network = get_peft_model(base.network, lora).eval()
        base.network.save_pretrained(tmp_path)
        for model in (opened(tiny, adapter=str(tmp_path)), opened(tmp_path)):
            [tuned] = await ask(model, PROMPTS[:1])
            assert tuned.text == one_at_a_time(base, PROMPTS[0]) != plain.text
            assert model.fingerprint not in seen
        seen.append(model.fingerprint)


@slow
async def test_a_prompt_beyond_the_context_fails_alone(tiny):
    with pytest.raises(CallFailed, match="too long for the model"):
        await ask(opened(tiny), ["word " * 300])


@slow
async def test_bad_folders_are_named(tiny, tmp_path):
    folder = shutil.copytree(tiny, tmp_path / "copy")
    assert opened(folder, batch_size=2).fingerprint == opened(tiny, offline=True).fingerprint
    with pytest.raises(InputError, match="not a PEFT adapter"):
        opened(folder, adapter=str(tiny))
    config = json.loads((folder / "config.json").read_text())
    (folder / "config.json").write_text(json.dumps(config | {"num_hidden_layers": 3}))
    with pytest.raises(ModelNotFound, match="lack weights"):
        await ask(opened(folder), PROMPTS[:1])
    (folder / "model.safetensors").unlink()
    with pytest.raises(InputError, match="no complete weights"):
        opened(folder)
    (folder / "chat_template.jinja").unlink()
    with pytest.raises(InputError, match="no chat template"):
        opened(folder)


@pytest.mark.parametrize(
    ("name", "cause"), [("./missing", "no model folder"), ("two words", "neither a folder")]
)
def test_a_bad_name_is_bad_input(name, cause):
    with pytest.raises(InputError, match=cause):
        opened(name)
