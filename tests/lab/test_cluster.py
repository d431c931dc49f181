"""Self-play and mining give the same files on a Dask cluster as in one process."""

import numpy as np
import pytest


@pytest.fixture
def here_and_there(damka_cli, scheduler, tmp_path):
    def run(command, *options):
        folders = tmp_path / "here", tmp_path / "there"
        for folder, where in zip(folders, ([], ["--scheduler", scheduler]), strict=True):
            finished = damka_cli("lab", command, folder, "--variant", "russian", *options, *where)
            assert finished.status == 0, finished.stderr
        return folders

    return run


def test_self_play(here_and_there):
    options = ["--generations", 1, "--games", 40, "--nodes", 200, "--test-games", 4]
    here, there = (
        np.load(folder / "generation-01" / "games-0000.npy")
        for folder in here_and_there("train", *options)
    )
    assert len(here)
    assert np.array_equal(here, there)


def test_mining(here_and_there):
    here, there = (
        sorted((folder / "russian-candidates.jsonl").read_text().splitlines())
        for folder in here_and_there("mine", "--batches", 2, "--games", 20)
    )
    assert here
    assert here == there
