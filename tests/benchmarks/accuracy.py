"""Error and interval coverage of `annotate` on splits of real courses.

Usage: accuracy.py [kept-back|tuning [further annotate flags]]

Try ideas on the tuning splits only. The kept-back ones are mostly from other studies, and say whether a gain is general.
"""

import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from courses import Course, annotate, read, require_data, write_pair


@dataclass
class Split:
    name: str
    reference: Course
    samples: Course
    period: float | None = None
    alone: bool = False  # Up to six of the samples, one at a time.

    def batches(self) -> list[Course]:
        if not self.alone:
            return [self.samples]
        names = self.samples.values.columns
        return [self.samples.where(lambda name, _, one=one: name == one) for one in names[:: -(-len(names) // 6)]]


def across_platforms(name: str, reference: Course, samples: Course, seed: int) -> list[Split]:
    array = samples.on_array(seed)
    early, late = np.quantile(array.times, [0.3, 0.7])
    return [
        Split(f"{name}, array", reference, array),
        Split(f"{name}, array, early", reference, array.where(lambda _, time: time <= early)),
        Split(f"{name}, array, late", reference, array.where(lambda _, time: time >= late)),
        Split(f"{name}, array, alone", reference, array, alone=True),
    ]


def simulated(name: str, shapes, times: np.ndarray, period: float | None = None) -> Split:
    """Genes that mix a few shapes, under independent noise: the opposite extreme from real data's correlated errors."""
    random = np.random.default_rng(1)
    levels, mixes = random.normal(8, 2, (800, 1)), random.normal(0, 0.5, (800, len(shapes(times))))

    def measure(at: np.ndarray) -> Course:
        values = levels + mixes @ np.array(shapes(at)) + random.normal(0, 0.4, (800, len(at)))
        return Course(pd.DataFrame(values).rename(index="g{}".format), at)

    return Split(name, measure(times), measure(random.uniform(times.min(), times.max(), 40)), period)


def tuning() -> list[Split]:
    culture = read("botulinum/reference.csv.gz", r"(\d+)")
    worm = read("worm/meeuse.csv.gz", r"(\d+)")
    fission = read("conditions/fission_stress.tsv.gz", r"_(\d+)_")
    pramila = read("conditions/yeast_pramila_dense.tsv.gz", r"_(\d+)_")
    liver = read("rhythm/hughes2009_liver_1h.csv.gz", r"(\d+)")
    return [
        Split("botulinum even hours", *culture.every(2, 1)),
        Split("botulinum even hours, alone", *culture.every(2, 1), alone=True),
        Split("botulinum every third", *culture.every(3)),
        Split("botulinum one culture", culture.named("B"), culture.named("[GR]")),
        *across_platforms("botulinum R", *culture.without("R"), seed=1),
        *across_platforms("botulinum odd", *culture.every(2), seed=2),
        Split("worm every second", *worm.every(2)),
        Split("worm every fourth", *worm.every(4)),
        *across_platforms("worm", *worm.every(2), seed=3),
        Split("fission new replicate", *fission.named("wt").without("r3")),
        Split("fission new replicate, alone", *fission.named("wt").without("r1"), alone=True),
        Split("fission 30 min", *fission.named("wt").without("_30_")),
        Split("fission 60 min", *fission.named("wt").without("_60_")),
        Split("botulinum, widening gaps", *culture.without(r"^(5|7|8|10|11)")),
        Split("pramila every second", *pramila.every(2)),
        Split("pramila dye swap", *pramila.without("r2")),
        Split("liver odd hours", liver.where(lambda _, t: t % 2 == 0), liver.where(lambda _, t: t % 2 == 1), 24),
        Split("liver second day", liver.where(lambda _, t: t < 42), liver.where(lambda _, t: t >= 42), 24),
        simulated("sine waves", lambda t: [np.cos(t * np.pi / 12), np.sin(t * np.pi / 12)], np.arange(0, 48, 3.0), 24),
        simulated("switches", lambda t: [np.tanh((t - at) / 2) for at in (3, 6, 9)], np.arange(0, 13, 2.0).repeat(2)),
        simulated("pulses", lambda t: [np.exp(-((t - at) ** 2) / 4) for at in range(0, 13, 2)], np.arange(13.0)),
    ]


def kept_back() -> list[Split]:
    culture = read("botulinum/reference-all-genes.csv.gz", r"(\d+)")
    larvae = read("worm/hendriks.csv.gz", r"(\d+)h")
    fission = read("conditions/fission_stress.tsv.gz", r"_(\d+)_")
    flu = read("conditions/mouse_influenza.tsv.gz", r"_(\d+)_")
    endotoxin = read("conditions/human_endotoxin.tsv.gz", r"_(\d+)_")
    diets = read("rhythm/quagliarini2019_liver_4h_3rep_counts.csv.gz", r"ZT(\d+)")
    liver = read("rhythm/hughes2009_liver_2h.csv.gz", r"(\d+)")
    cress = read("rhythm/arabidopsis_4h.csv.gz", r"(\d+)")
    return [
        *across_platforms("botulinum G, all genes", *culture.without("G"), seed=11),
        Split("worm 25 C every second", *larvae.every(2)),
        *across_platforms("worm 25 C", *larvae.every(2), seed=12),
        Split("worm 20 C every second", *read("worm/kim.csv.gz", r"(\d+)h").every(2)),
        Split("fission mutant", fission.named("wt"), fission.named("atf21")),
        Split("influenza M new replicate", *flu.named("^M").without("r3")),
        Split("influenza K new replicate", *flu.named("^K").without("r1")),
        Split("endotoxin new person", *endotoxin.named("endotoxin").without("r[12]")),
        Split("spellman alpha", *read("yeast/spellman1998_alpha.tsv.gz", r"(\d+)").every(2)),
        Split("spellman elutriation", *read("yeast/spellman1998_elu.tsv.gz", r"(\d+)").every(2)),
        Split("spellman cdc28", *read("yeast/spellman1998_cdc28.tsv.gz", r"\.(\d+)").every(2)),
        Split("metabolic cycle", *read("yeast/tu2005_ymc.tsv.gz", r"(\d+)").every(2), 12),
        Split("liver, other diet", diets.named("NC"), diets.named("HFD"), 24),
        Split("liver, other diet, alone", diets.named("NC"), diets.named("HFD"), 24, alone=True),
        Split("liver every 4 h", *liver.every(2), 24),
        Split("arabidopsis second day", cress.where(lambda _, t: t < 50), cress.where(lambda _, t: t >= 50), 24),
    ]


def prepare(split: Split, folder: Path) -> list[tuple[list[str], np.ndarray]]:
    cyclic = ["--period", str(split.period)] if split.period else []
    return [
        (write_pair(folder / str(i), split.reference, batch) + cyclic, batch.times)
        for i, batch in enumerate(split.batches())
    ]


def score(runs, period, out: Path, flags: list[str], environment=None) -> tuple[float, float, float, int]:
    """Mean error, coverage, median width, and the number of samples given no time."""
    rows = np.vstack([annotate(own + flags, out, environment)[["time", "lower", "upper"]] for own, _ in runs])
    truth = np.concatenate([times for _, times in runs])
    placed = ~np.isnan(rows[:, 0])
    (time, lower, upper), truth = rows[placed].T, truth[placed]
    if period:
        error = np.abs((time - truth + period / 2) % period - period / 2)
        width, offset = (upper - lower) % period, (truth - lower) % period
    else:
        error, width, offset = np.abs(time - truth), upper - lower, truth - lower
    return error.mean(), np.mean((offset >= 0) & (offset <= width)), np.median(width), np.sum(~placed)


if __name__ == "__main__":
    require_data()
    splits = tuning() if sys.argv[1:2] == ["tuning"] else kept_back()
    results = []
    print(f"{'split':40}{'error':>8}{'covered':>9}{'width':>8}{'unplaced':>10}")
    for split in splits:
        with tempfile.TemporaryDirectory() as scratch:
            results.append(score(prepare(split, Path(scratch)), split.period, Path(scratch, "out"), sys.argv[2:]))
        print("{:40}{:8.3f}{:9.0%}{:8.2f}{:10}".format(split.name, *results[-1]))
    errors, coverages, widths, _ = np.array(results).T
    print(
        f"geometric mean error {np.exp(np.log(errors).mean()):.3f}; mean coverage {coverages.mean():.0%}; "
        f"width {np.exp(np.log(widths / errors).mean()):.1f} times the error"
    )
