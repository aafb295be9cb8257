from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from pathlib import Path

import numpy as np
import pytest

from tests.playing import dealt
from twentynine import Deal, bots
from twentynine.kernel import codes as codes
from twentynine.kernel.bridge import position_of
from twentynine.kernel.inputs import CONTRACT_START, FEATURES
from twentynine.kernel.weights import Weights, shipped

TRAINING = Path(__file__).parents[2] / "training"

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def batches():
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(TRAINING)
        yield import_module("batches")


@pytest.fixture(scope="module")
def self_play(batches):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CFLAGS", "-O0 -g0")  # quicker to compile
        return batches.compiled_self_play()


@pytest.fixture
def run(self_play, monkeypatch, tmp_path):
    """Runs train.py on `tmp_path/policy.xz`. PyTorch is too large to be one of the dev extras."""
    pytest.importorskip("torch")
    train = import_module("train")
    monkeypatch.setattr(train, "compiled_self_play", lambda: self_play)
    # It would change the arithmetic of the tests that follow.
    monkeypatch.setattr("torch.set_flush_denormal", lambda _: None)
    files = ["--weights", str(tmp_path / "policy.xz"), "--checkpoint", str(tmp_path / "run.pt")]

    def run(arguments):
        monkeypatch.setattr("sys.argv", ["train.py", *files, *arguments.split()])
        train.main()

    return run


def test_self_play_fills_the_same_batch_with_any_number_of_threads(batches, self_play):
    source = batches.Batches(self_play, shipped(), seed=1, only=None)
    with ThreadPoolExecutor(1) as one, ThreadPoolExecutor(3) as three:
        batch, again = source.play(shipped(), 1, one), source.play(shipped(), 1, three)
    assert all(map(np.array_equal, batch, again))
    assert (batch.features.min(), batch.outputs.min()) == (-1, -1)
    assert batch.features.max() < FEATURES
    assert batch.outputs.max() < codes.OUTPUTS
    assert ((batch.outputs >= 0).sum(1) >= 4).all(), "two outputs for each of two options"
    assert np.array_equal(batch.features[:, 0] >= CONTRACT_START, batch.heads == 0)


def test_a_few_steps_beat_a_blank_network_and_write_weights_that_load(run, tmp_path, capsys):
    run("--afresh --rate 3e-3 --steps 12 --pairs 2000")
    written = Weights.unpacked((tmp_path / "policy.xz").read_bytes())
    assert f"{written.name} won" in capsys.readouterr().out

    run("--afresh --rate 3e-3 --steps 12 --pairs 2000")
    assert f"going on from step 12\n{written.name} won" in capsys.readouterr().out


def test_a_network_that_does_not_win_is_not_shipped(run, batches, tmp_path):
    packed = (batches.KERNEL / "policy.xz").read_bytes()
    (tmp_path / "policy.xz").write_bytes(packed)
    with pytest.raises(SystemExit, match="not a clear win"):
        run("--only bidding --steps 1 --pairs 200")
    assert (tmp_path / "policy.xz").read_bytes() == packed


def test_training_goes_on_from_the_shipped_weights_and_scores_as_the_kernel_does(batches):
    torch = pytest.importorskip("torch")
    network, weights, policy = (
        import_module("network").Network(),
        Weights.blank(),
        shipped().policy(),
    )
    network.take_from(shipped())
    with torch.no_grad():
        for parameter in network.parameters():
            parameter += 0.4 / codes.UNIT * (torch.rand_like(parameter) - 0.5)
    network.round_into(weights)
    assert weights[1:] == shipped()[1:]

    chances = policy.instinct(position_of(dealt("17 pass pass pass", N="JH 9H AS 7S")))
    features = torch.tensor([policy.features.active[: policy.features.size]], dtype=torch.int32)
    [outputs], _, _ = network(features, torch.tensor([policy.features.head]))
    calls = outputs[codes.SUIT_CALLS_START + codes.PLAIN_ROLE :][:4].double().softmax(0)
    assert sorted(chances.values()) == pytest.approx(sorted(calls.tolist()), rel=1e-4)


def test_fitting_finds_that_rule_based_players_are_club_players(batches):
    fitting, deals = import_module("fit_reading"), []
    for seed in range(12):
        deal = Deal.shuffled(seed=seed)
        while deal.turn:
            deal = deal.apply(bots.create("basic").choose(deal.view(deal.turn)))
        deals.append(deal)
    start = {"club_share": 0.05}
    assert fitting.fitted(fitting.histories_of(deals), start)["club_share"] > 0.2
