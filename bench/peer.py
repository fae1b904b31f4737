"""peer.py PROBLEMS.jsonl: the CPU milliseconds that PAN's baseline takes for a problem. Needs scikit-learn.

The baseline is the cosine of two texts' TF-IDF vectors over 3,000 character 4-grams. Starting up, reading
and fitting are not counted.
"""

import json
import sys
import time
from pathlib import Path

from sklearn.feature_extraction.text import TfidfVectorizer

FITTING_TEXTS = 50


def milliseconds_each(path: Path) -> float:
    with path.open(encoding="utf-8") as lines:
        cases = [[" ".join(case["known"]), case["questioned"]] for case in map(json.loads, lines)]
    weights = TfidfVectorizer(analyzer="char", ngram_range=(4, 4), max_features=3000)
    weights.fit(case[0] for case in cases[:FITTING_TEXTS])
    began = time.process_time()
    cosines = [float(vectors[0].dot(vectors[1])) for vectors in (weights.transform(case).toarray() for case in cases)]
    return (time.process_time() - began) * 1000 / len(cosines)


if __name__ == "__main__":
    print(milliseconds_each(Path(sys.argv[1])))
