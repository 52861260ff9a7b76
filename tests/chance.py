"""Making every source of chance repeat."""

import os
import random
import threading

SEED = os.environ.get("MAKE24_TEST_SEED", "24")

_usual_seeding = random.Random.seed


def seed_all_chance(monkeypatch, seed):
    """Seed the global generator, each one that is made without a seed, and the ids of rounds."""
    # Workers have their own supply of seeds, so that their timing cannot change which ones the GUI thread gets.
    gui_seeds, worker_seeds = random.Random(f"{seed} gui"), random.Random(f"{seed} workers")

    def seed_repeatably(chance, given=None, version=2):
        seeds = gui_seeds if threading.current_thread() is threading.main_thread() else worker_seeds
        _usual_seeding(chance, seeds.getrandbits(64) if given is None else given, version)

    random.seed(seed)
    monkeypatch.setattr(random.Random, "seed", seed_repeatably)
    monkeypatch.setattr(random.SystemRandom, "getrandbits", random.Random(f"{seed} ids").getrandbits)
