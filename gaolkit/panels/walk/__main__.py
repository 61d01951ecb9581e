"""`python -m gaolkit.panels.walk g28-move gaol72` prints walkthroughs as the engine plays them."""

import sys

from gaolkit.panels.walk.script import walkthroughs_of
from gaolkit.panels.walk.transcript import faults, transcript, try_it
from gaolkit.systems import find_rule
from gaolkit.systems.registry import SYSTEMS

if __name__ == "__main__":
    for name in sys.argv[1:]:
        for rule in SYSTEMS[name].rules if name in SYSTEMS else [find_rule(name).id]:
            for walk in walkthroughs_of(rule):
                wrong = (f"  FAULT: {fault}" for fault in faults(walk))
                print(transcript(walk), f"  Try it: {try_it(walk)}", *wrong, sep="\n")
