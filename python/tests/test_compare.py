"""Sweeps, here and on other processes."""

import multiprocessing
import os
import pickle
import signal
from concurrent.futures import Executor, ProcessPoolExecutor

import matplotlib
import pandas as pd
import pytest
from distributed import Client, LocalCluster
from matplotlib.axes import Axes

import hilo_lab as hilo

matplotlib.use("Agg")
SWEEP = {"vary": {"alpha": [0.1, "1/n"], "stakes": [[1], [1, 5]]}, "seeds": 6, "episodes": 20_000}


@pytest.fixture(scope="module")
def local():
    return hilo.compare(**SWEEP)


def test_a_row_is_the_run_that_train_gives(local, tmp_path):
    row = local.iloc[2]
    agent = hilo.train(alpha=row.alpha, stakes=row.stakes, seed=row.seed, episodes=20_000)
    assert row.per_episode == hilo.evaluate(agent).agent.per_episode
    assert len(local) == 24 and local.groups["mean"].is_monotonic_decreasing
    assert pickle.loads(pickle.dumps(local)).verdict == local.verdict
    assert len(local.plot().axes[0].lines) == 4
    local.report(tmp_path / "page.html")
    assert local.verdict in (tmp_path / "page.html").read_text(encoding="utf-8")


def test_it_plots_as_any_frame_does(local):
    assert (
        local.plot(x="seed", y="per_episode").lines[0].get_ydata().tolist()
        == local["per_episode"].tolist()
    )
    assert len(local.plot.scatter("seed", "regret").collections[0].get_offsets()) == 24
    assert len(local.plot().axes[0].lines) == 4
    assert isinstance(local.plot.line(), Axes)


def test_a_process_pool_gives_the_same_frame(local):
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        pd.testing.assert_frame_equal(hilo.compare(**SWEEP, executor=pool), local, check_exact=True)


class LosingAWorker(Executor):
    """Kills one of the cluster's own workers as soon as the first run is done."""

    def __init__(self, client):
        self.inner = client.get_executor()
        self.doomed = [next(iter(client.run(os.getpid).values()))]
        self.futures, self.pending_at_loss = [], 0

    def submit(self, *call):
        self.futures.append(self.inner.submit(*call))
        if len(self.futures) == 24:
            self.futures[0].result()
            self.pending_at_loss = sum(not future.done() for future in self.futures)
            os.kill(self.doomed.pop(), signal.SIGKILL)
        return self.futures[-1]


class Interrupted(Executor):
    """Raises as Ctrl-C would, once most runs are handed in."""

    def __init__(self, client):
        self.inner, self.count = client.get_executor(), 0

    def submit(self, *call):
        self.count += 1
        if self.count == 20:
            raise KeyboardInterrupt
        return self.inner.submit(*call)


def test_a_dask_cluster_gives_the_same_frame_even_if_a_worker_is_lost(local):
    cluster = LocalCluster(n_workers=2, threads_per_worker=1, dashboard_address=None)
    with cluster, Client(cluster) as client:
        lossy = LosingAWorker(client)
        for executor in (lossy, client.get_executor()):
            frame = hilo.compare(**SWEEP, executor=executor)
            pd.testing.assert_frame_equal(frame, local, check_exact=True)
        assert lossy.pending_at_loss > 0
        with pytest.raises(KeyboardInterrupt):
            hilo.compare(**SWEEP, executor=Interrupted(client))
        pd.testing.assert_frame_equal(hilo.compare(**SWEEP, executor=client.get_executor()), local)
