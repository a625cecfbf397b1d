"""The baseline for the loss benchmark, in vectorised NumPy. Prints each round's seconds and its count of incidents."""

import sys
import time

import numpy as np

YEARS, ROUNDS = int(sys.argv[1]), int(sys.argv[2])
THREATS, PARTS = 9, 6
RATE = 0.5 / THREATS
LOG_MEDIANS = np.linspace(8, 11, THREATS * PARTS).reshape(THREATS, PARTS)
CURVE_STEPS = np.geomspace(1, 1e15, 112)


def simulate(seed):
    random = np.random.default_rng(seed)
    counts = random.poisson(RATE, YEARS * THREATS)
    cells = np.flatnonzero(counts)
    year, threat = np.divmod(np.repeat(cells, counts[cells]), THREATS)
    costs = np.exp(LOG_MEDIANS[threat] + 1.3 * random.standard_normal((len(year), PARTS))).sum(axis=1)
    losses = np.bincount(year, costs, YEARS)
    bad_years = np.sort(losses[losses > 0])
    return {
        "incidents": len(costs),
        "expected_annual_loss": losses.mean(),
        "per_incident": np.percentile(costs, [5, 50, 95]),
        "severe_year": bad_years[-1 - YEARS // 100],
        "exceedance": (len(bad_years) - np.searchsorted(bad_years, CURVE_STEPS)) / YEARS,
    }


for seed in range(ROUNDS):
    started = time.perf_counter()
    result = simulate(seed)
    print(time.perf_counter() - started, result["incidents"])
