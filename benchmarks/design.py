"""The quality of the designs for ten three-level factors, and the time to build them."""

import sys
import time

from doceval_tui.stats.designs import best_design
from doceval_tui.stats.quality import assess

SHAPE = (3,) * 10
# Rows: the least D-efficiency, the least separation and the most fill.
TARGETS = {27: (0.99, 6, 5), 48: (0.975, 4, 5), 96: (0.99, 3, 4), 243: (0.995, 5, 4)}
MOST_SECONDS = 1.0


def main() -> int:
    met = True
    for rows, (efficiency, separation, fill) in TARGETS.items():
        start = time.process_time()
        design = best_design(SHAPE, rows)
        seconds = time.process_time() - start
        found = assess(design, SHAPE)
        holds = (
            found.d_efficiency >= efficiency
            and found.separation >= separation
            and found.fill <= fill
            and (found.imbalance, found.pair_coverage) == (0, 1)
            and seconds < MOST_SECONDS
        )
        met &= holds
        print(
            f"{rows:3} rows: D-efficiency {found.d_efficiency:.3f}, separation {found.separation}, fill {found.fill}, "
            f"imbalance {found.imbalance}, pairs {found.pair_coverage:.0%}, {seconds:.2f} s of CPU"
            f"{'' if holds else '  MISSED'}"
        )
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
