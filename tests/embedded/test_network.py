from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import torch
from safetensors.torch import save_file

from folkways.providers.embedded.lanes import Lanes
from folkways.providers.embedded.network import Network

ROWS = [[5, 9], [7, 3], [1, 2, 3, 4, 5, 6, 7], [8], [4, 4, 4], [2, 9]]


@pytest.fixture(scope="module")
def twins(tmp_path_factory):
    from transformers import BertConfig, BertModel

    folder = tmp_path_factory.mktemp("encoder")
    config = BertConfig(
        vocab_size=10,
        hidden_size=12,
        num_hidden_layers=3,
        num_attention_heads=3,
        intermediate_size=20,
    )
    with torch.random.fork_rng(devices=[]), torch.no_grad():
        torch.manual_seed(0)
        reference = BertModel(config, add_pooling_layer=False).eval()
        # Fresh biases are zero and fresh norms all alike, which would hide a mix-up.
        for parameter in reference.parameters():
            parameter.normal_(std=0.5)
    config.to_json_file(folder / "config.json", use_diff=False)
    save_file(reference.state_dict(), folder / "model.safetensors")
    return reference, Network(folder / "config.json", folder / "model.safetensors", "cpu")


def test_each_row_of_a_batch_gets_what_transformers_gives_it_alone(twins):
    reference, network = twins
    for row, sums in zip(ROWS, network.sums(ROWS, (3, 1)), strict=True):
        with torch.no_grad():
            states = reference(torch.tensor([row]), output_hidden_states=True).hidden_states
        expected = [states[layer][0].sum(dim=0).numpy() for layer in (3, 1)]
        np.testing.assert_allclose(sums.numpy(), expected, atol=1e-4)


@pytest.fixture
def three_threads():
    before = torch.get_num_threads()
    torch.set_num_threads(3)
    yield
    torch.set_num_threads(before)


@pytest.mark.skipif(not torch.backends.openmp.is_available(), reason="there is only one lane")
def test_a_lane_has_one_thread_and_other_models_keep_theirs(three_threads):
    lanes = Lanes("cpu")
    assert lanes.count == 3
    assert set(lanes.map(lambda _: torch.get_num_threads(), range(30))) == {1}
    with ThreadPoolExecutor(1) as later:
        assert later.submit(torch.get_num_threads).result() == torch.get_num_threads() == 3


@pytest.mark.parametrize("device", ["cpu", "cuda"])
@pytest.mark.parametrize("lengths", [[], [2], [128, 3], [3] * 100 + [128], list(range(128, 1, -1))])
def test_batches_hold_every_row_once_and_stay_small(three_threads, device, lengths):
    batches = Lanes(device).batches(lengths, 512)
    assert sorted(index for batch in batches for index in batch) == list(range(len(lengths)))
    for sizes in ([lengths[index] for index in batch] for batch in batches):
        assert sum(sizes) <= 512 + 128
        assert len(sizes) * max(sizes) <= 3 * 512 + 128
