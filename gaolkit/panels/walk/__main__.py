"""`python -m gaolkit.panels.walk g28-move gaol72` prints walkthroughs as the engine plays them."""

import sys

from gaolkit.panels.learn.checks import faults
from gaolkit.panels.walk.walkthroughs import walkthroughs_of
from gaolkit.systems import find_rule
from gaolkit.systems.registry import SYSTEMS

if __name__ == "__main__":
    for name in sys.argv[1:]:
        for rule in SYSTEMS[name].rules if name in SYSTEMS else [find_rule(name).id]:
            for walk in walkthroughs_of(rule):
                wrong = (f"  FAULT: {fault}" for fault in faults(walk))
                print(walk.transcript(), f"  Try it: {walk.try_it}", *wrong, sep="\n")
