"""Examples of who wanders, and where to."""

from gaolkit.gaol28.panels.calculators.maps import BoxIn, WanderRisk
from gaolkit.gaol28.panels.examples.scenes import endgame, scene
from gaolkit.kit.teaching import tap, walk

EXAMPLES = {
    "g28-wander-who": walk(
        "Those marked ? will wander.",
        scene(
            "hero skirmisher c3, hunter b2, brawler e5, hunter g3, brawler ether",
            "hunter f6, brawler c7",
            "",
            flips="influence",
        ),
        tap("c3", "The fighter that you activate loses its mark."),
        tap(
            "step:stop",
            "Both Hunters wander. One Brawler is held by an enemy, and one is in the Ether.",
            "1 7",
        ),
    ).proves(lambda end: end.state.places[:5] == ("c3", "b3", "e5", "f3", "ether")),
    "What if I banish the enemy that was holding my fighter?": walk(
        "Your fighter is loose, and wanders at the end of this very turn.",
        scene("brawler d4, hunter f6", "hunter e5"),
        tap("e5", "With the enemy gone, White's Hunter gains a mark.", "8 2"),
        tap("step:stop", "It wanders.", "2"),
    ).proves("Hunter 2 wanders to g7"),
    "What if a fighter stands next to the one that I activate?": walk(
        "It wanders all the same. Only the activated fighter is influenced.",
        scene("brawler d4, hunter e4", "brawler h8"),
        tap("step:stop", "A friend does not hold it still.", "3"),
    ).proves("Hunter 2 wanders to f4"),
    "What if we let influence spread to neighbours?": walk(
        "Friends next to the activated fighter stay too, counted where its activation ends.",
        scene("brawler d4, hunter c3, hunter f5", "brawler h8"),
        tap("e4", "The Brawler leaves one Hunter and joins the other."),
        tap("step:stop", "Only the one that it left wanders.", "7"),
        options="influence=adjacent",
    ).proves(lambda end: end.state.places[1:3] == ("b3", "f5")),
    "What if a wanderer ends up next to an enemy?": walk(
        "It stops there and does not attack. From then on, each holds the other still.",
        scene("brawler d4", "brawler d6", "", turns=2),
        tap("step:pass", "White's Brawler drifts up to Black's.", "1"),
        tap("step:pass", "Black's Brawler has an enemy next to it, and stays."),
    ).proves(lambda end: end.state.places == ("d5", "d6")),
    "What if it is the last turn of the game?": walk(
        "Fighters wander then too, before the score is counted.",
        endgame("brawler d4", "brawler f6, hunter h3", "#1"),
        tap(
            "step:stop",
            "The Hunter wanders off, and takes Black's win with it.",
            "3 1 1",
            rolls="wander-off",
        ),
    ).proves("wanders off the board", "A draw"),
    "g28-wander-roll": walk(
        "White has passed. The numbers show where each face leads.",
        scene("hunter d4", "brawler g7", "pass"),
        tap("roll", "A 1 is towards the far rank and the faces run clockwise, so 3 is right.", "3"),
    ).proves("wanders to e4"),
    "What if it is Black that wanders?": walk(
        "The compass does not turn round. A 1 leads the same way for both players.",
        scene("brawler b2", "hunter e5", "pass", to_play="black"),
        tap("roll", "Up the board, though Black sits on that side.", "1"),
    ).proves("Black's Hunter 1 wanders to e6"),
    "What if two wanderers head for one square?": walk(
        "They roll one at a time, in warband order. The first takes it, and blocks the second.",
        scene("hunter c4, brawler e4", "brawler h8", "pass"),
        tap("roll", "Number 1 gets to d5 first.", "2 8"),
    ).proves("Hunter 1 wanders to d5", "Brawler 2 is blocked"),
    "What if a wanderer heads for a square that a friend is about to leave?": walk(
        "Order decides. It gets there only if that friend has rolled already.",
        scene("hunter c4, brawler d4, brawler e5", "brawler h8", "pass"),
        tap("roll", "Number 1 is blocked by 2. Then 2 leaves, and 3 takes its square.", "3 5 6"),
    ).proves("Hunter 1 is blocked", "Brawler 2 wanders to d3", "Brawler 3 wanders to d4"),
    "g28-wander-blocked": walk(
        "Stand friends round the Hunter.",
        BoxIn("a2", ("b2",)),
        tap("b3", "A roll that points at a friend leaves the Hunter where it is."),
        tap("a3", "Each friend blocks one more face, but none can guard the edge."),
    ).proves("Stays 1/4", "Stays 3/8, Moves 1/4, Is lost 3/8"),
    "What if it is blocked? Do I roll again?": walk(
        "No. It stays, and that was its wander.",
        scene("brawler d4, hunter e4", "brawler h8"),
        tap("step:stop", "The roll points at the Brawler, and it is Black's turn.", "7"),
    ).proves("is blocked and stays on e4", "Black: pick a fighter"),
    "g28-wander-off": walk(
        "Each number is the % risk of being lost from that square.",
        WanderRisk("b2"),
        tap("a1", "A corner is the worst place to leave a fighter."),
        tap("d4", "From the middle, the edge is too far for two wanders."),
        tap("set:wanders=5", "Over a whole game, the risk creeps in even here."),
        assumes="turns",
    ).proves("0 to be lost from d4", "3019/32768"),
    "What if my hero wanders off?": walk(
        "It goes to the Ether like anyone else. That costs no Debt, but coming back does.",
        scene("brawler d4, hero hunter h5", "brawler a8"),
        tap("step:stop", "One step to the right is over the edge.", "3"),
    ).proves(lambda end: end.state.places[1] == "ether" and end.state.debts == (0, 0)),
    "What if the roll points along the edge?": walk(
        "The fighter is safe. Only a step across the edge loses it.",
        scene("hunter h5, brawler h2", "brawler a8", "pass"),
        tap("roll", "The Hunter walks along the edge. The Brawler's diagonal crosses it.", "1 4"),
    ).proves("Hunter 1 wanders to h6", "Brawler 2 wanders off"),
}
