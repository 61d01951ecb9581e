"""Gaol28 in a minute, and in five at a table."""

from gaolkit.gaol28 import Options
from gaolkit.gaol28.engine.profiles import DOING, STANCES
from gaolkit.gaol28.engine.tables import WANDER_DIE
from gaolkit.kit.sheets import Sheet, follows, primer
from gaolkit.kit.text import counted, signed, spelt, spelt_count, with_article


@follows("gaol28")
def in_a_minute(o: Options) -> Sheet:
    bend = "[raise a roll](#g28-debt-bid) or " if o.bids else ""
    price = " by going into Debt" if o.return_debt else ""
    return primer(
        [
            f"Two players each lead {spelt(o.warband_size)} fighters on a board of {o.board_size} "
            f"squares by {o.board_size}, for {spelt_count(o.turns, 'turn')} each.",
            "On your turn you [pick one fighter](#g28-activate) to move and attack. The rest "
            "[wander](#g28-wander-who) at random, and may walk off the board.",
            "An attack is [one die against another](#g28-dice). A beaten defender is "
            "[banished](#g28-banish), and waits off the board in the Ether.",
            f"You can {bend}[bring a fighter back](#g28-return){price}. At the end, [Debts can "
            "cost you fighters](#g28-collect).",
            "Whoever has [more left on the board](#g28-score) wins.",
        ]
    )


@follows("gaol28")
def teaching_script(o: Options) -> Sheet:
    allies = "fighters" if o.own_ally else "other fighters"
    beat = "tie or beat" if o.ties == "attacker" else "beat"
    held = ", or they stand next to the one you picked" if o.influence == "adjacent" else ""
    short = "one" if o.bids == 1 else f"up to {spelt(o.bids)}"
    bids = f"Miss by {short}, and you can [buy each point](#g28-debt-bid) for a Debt. So can I. "
    no_attack = "" if o.return_attack else ", but cannot attack at once"
    return primer(
        (
            f"**The aim.** *Hold up a hero.* “We have {spelt(o.warband_size)} fighters and "
            f"{spelt_count(o.turns, 'turn')} each. Whoever has [more on the board](#g28-score) at "
            f"the end wins, and this one counts {spelt(o.hero_score)}.”",
            "**A turn.** *Put a Brawler two squares from an enemy, and step it in.* “We take "
            "turns to [pick one fighter](#g28-activate). It steps and attacks, in either order, "
            f"or steps twice. A Brawler [reaches](#g28-range) {o.brawler_range}, a Skirmisher "
            f"{o.skirmisher_range} and a Hunter {o.hunter_range}, always at the [nearest "
            "enemy](#g28-closest).”",
            f"**An attack.** *Hand over a die, and both roll.* “Hunters roll a D{o.hunter_die}, "
            f"Skirmishers a D{o.skirmisher_die}, Brawlers a D{o.brawler_die}, and heroes one size "
            f"up. Add {signed(o.ally_bonus)} for each of your {allies} next to the defender. If I "
            f"[{beat} you](#g28-banish), you go to the Ether.”",
            "**Wandering.** *Put a fighter on the edge, and let them roll for it.* “Then [everyone "
            f"you ignored wanders](#g28-wander-who) one square on a D{WANDER_DIE}, unless an enemy "
            f"is next to them{held}. Off the board is the Ether too, so start in the middle.”",
            f"**Debt.** *Push a coin across.* “{bids if o.bids else ''}For "
            f"{counted(o.return_debt, 'Debt')} a fighter [comes back](#g28-return) on any "
            f"edge{no_attack}. [At the end](#g28-collect) you roll a D{o.collection_die} and add "
            f"your Debts, and each point over {o.collection_threshold} costs you a fighter.”",
        ),
        "Now [deploy](#g28-deploy), and play. Keep these for the moment that they first matter:",
        [
            f"The first time each type attacks: {signed(o.stance_bonus)} for a Brawler that "
            "[charges](#g28-brawler), a Skirmisher that [withdraws](#g28-skirmisher) or a Hunter "
            "that [aims](#g28-hunter).",
            *(
                f"When {with_article(kind.capitalize())} comes out: D{die}, range {reach}, "
                f"{DOING[stance]}."
                for kind, (die, reach, stance) in o.types.items()
                if kind not in STANCES
            ),
            "The first time a wanderer meets a figure: it [stays put](#g28-wander-blocked).",
            "The first time somebody is cornered on the edge: it may [step off](#g28-exit).",
            "Before the second player's last turn: a return then costs "
            f"[{counted(o.last_return_debt, 'Debt')}](#g28-last-return).",
        ],
    )
