"""The counters of the examples and lessons. They are made up, as the base game's are not ours."""

from gaolkit.nomad import Unit

LANCERS = Unit("Lancers", 8, 2, 4)
RIDERS = Unit("Riders", 4, 1, 5)
SCOUTS = Unit("Scouts", 7, 1, 5)
ARCHERS = Unit("Archers", 3, 2, 5)
HERD = Unit("Herd", 2, 0, 3)
SHAMAN = Unit("Shaman", 1, 6, 4)
CHIEFTAIN = Unit("Chieftain", 6, 4, 5, "hero")
CHAMPION = Unit("Champion", 12, 8, 6, "superhero")
PORTERS = Unit("Porters", 4, 0, 3, carries=("Idol",))
IDOL = Unit("Idol", 1, 8, -1)
