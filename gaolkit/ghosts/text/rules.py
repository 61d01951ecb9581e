"""The rules of Commanding Ghosts in our words. They are written for the options `o`."""

from collections.abc import Iterator

from gaolkit.ghosts.engine.forces import sample_cover
from gaolkit.ghosts.engine.kit import EFFECTS, FOR_LEADERS, PRICES, Kit
from gaolkit.ghosts.engine.options import PRINTED, Options
from gaolkit.ghosts.engine.tables import DIE, LONG_SHOT_GAP
from gaolkit.kit.text import (
    Chapters,
    Rule,
    Rulebook,
    counted,
    elsewhere,
    house,
    listed,
    reading,
    signed,
    spelt_count,
)

_EARLIER = "Deathzap's earlier post on ghost combat, of 14 September 2023."


def _covered(o: Options, kind: str) -> str:
    cover = sample_cover(o)
    return listed(sorted(square for square in cover if cover[square] == kind))


def _setup(o: Options) -> Iterator[Rule]:
    yield Rule(
        "gh-board",
        "The board",
        f"The battlefield is {o.board_size} squares by {o.board_size}. Rule a "
        f"{o.board_size / 2:g}-foot table into 6-inch squares, or take a chessboard and very "
        "small figures. Nothing is ever measured.",
        reading(
            "Squares that touch at a corner are adjacent. Any number may share a square.",
            "The author restricts neither.",
        ),
        f"{o.board_size}×{o.board_size}, any number of figures to a square. Diagonals are "
        "adjacent.",
        "grid table stack chessboard diagonal",
    )
    yield Rule(
        "gh-army",
        "The armies",
        "Some of an army's figures are leaders, banners or musicians.",
        elsewhere("Every figure has three values: Fire Power, Kill Rate and Melee Bonus.", _EARLIER)
        + house(
            "An army is one box of 1/72 figures, most of them plain troopers. Take at least "
            f"one leader. Roll off with a D{DIE} each, again on a tie. The winner deploys a "
            f"whole army in the {spelt_count(o.home_ranks, 'nearest rank')}, the loser "
            "follows, and the winner starts.",
            "The notes have no set-up and no army lists. They name the author's two forces "
            "but give no values, so all the values in this book are ours.",
        ),
        f"Roll off. The winner deploys first, in {spelt_count(o.home_ranks, 'home rank')}, and "
        "starts.",
        "deployment set up roster force list paratroops bashi-bazouks stats",
    )


def _orders(o: Options) -> Iterator[Rule]:
    yield Rule(
        "gh-command",
        "The command roll",
        f"Begin your turn by rolling a D{DIE} for each leader you have on the board. The highest "
        "die alone is your number of actions. Each action activates a square, to move or to fire.",
        reading(
            "The players take turns. No leaders means no actions. You may end your turn "
            "early, and unused actions are lost.",
            "The roll gives actions for the turn, and nothing obliges you to spend them.",
        ),
        f"Turns alternate. A D{DIE} per leader: the best die is your number of actions.",
        "initiative orders turn pass activation",
    )
    yield Rule(
        "gh-move",
        "Move",
        "For one action, the figures in a square each move to an adjacent square. They need not "
        "all choose the same one. When the last has moved, fight the melees.",
        reading(
            "Any of them may stay put, but still count as activated. Every square that holds "
            "both sides then fights, in the order that the mover chooses.",
            "The whole square is activated, and the author resolves any melees, not only new ones.",
        )
        + house(
            "Figures may walk out of a contested square. They may not leave the board.",
            "The notes mention neither.",
        ),
        "One action: a square's figures step to adjacent squares, split at will. Then fight.",
        "charge split advance contested withdraw",
    )
    yield Rule(
        "gh-twice",
        {1: "Once at most", 2: "Twice at most"}.get(o.activations, "Thrice at most"),
        f"No figure may have more than {spelt_count(o.activations, 'activation')} in one turn.",
        reading(
            "Count for each figure. A spent figure sits out while the rest of its square "
            "acts. Fighting and falling back are not activations.",
            "The limit is set on figures, which can change squares and company.",
        ),
        f"At most {spelt_count(o.activations, 'activation')} per figure per turn. Spent figures "
        "sit out.",
        "limit spent exhausted tired",
    )


def _shooting(o: Options) -> Iterator[Rule]:
    yield Rule(
        "gh-fire",
        "Fire",
        "For one action, the figures in a square all shoot, and all at the enemy in one other "
        "square.",
        house(
            "Nobody shoots into or out of a square that holds both sides. Nothing else blocks "
            "a shot.",
            "The notes say nothing of firing into a melee, or of lines of sight.",
        ),
        "One action: a square's figures all shoot at one square. Never into or out of a melee.",
        "shoot target line of sight",
    )
    why = "With unlimited room, little is gained by dividing an army."
    few_dice = house(f"A volley never rolls more than {o.room} dice.", why)
    no_cover = house(f"But a stack of more than {o.room} figures gets no cover.", why)
    yield Rule(
        "gh-volley",
        "The volley",
        "",
        elsewhere(
            f"Roll as many D{DIE} as the shooters' total Fire Power. Each {o.success}+ is a "
            "success. Divide the successes by the range value and round down: those are the hits, "
            "up to the shooters' total Kill Rate. Each hit that is not saved kills one figure.",
            _EARLIER,
        )
        + reading(
            "The range value is the distance in squares, with a diagonal step counting as one.",
            "The shooting rules were written before the game moved to a grid.",
        )
        + house("Their owner chooses which figures die.", "We know of no rule for who chooses.")
        + (few_dice if o.room else ()),
        f"Fire Power in D{DIE}{o.dice_limit}, {o.success}+ succeeds. Hits = successes ÷ range, "
        "rounded down, up to Kill Rate. Each unsaved hit kills a figure.",
        "shoot range hits casualties dice",
        disputed=True,
    )
    yield Rule(
        "gh-cover",
        "Cover",
        "",
        elsewhere(
            f"A target in cover rolls a D{DIE} for each hit. Soft cover saves on "
            f"{o.soft_save}+, and hard cover on {o.hard_save}+.",
            _EARLIER,
        )
        + house(
            "Cover belongs to a square, and shelters everyone in it from every direction. "
            f"Unless you agree otherwise, put soft cover on {_covered(o, 'soft')}, and hard "
            f"cover on {_covered(o, 'hard')}.",
            "On a grid, nobody should have to judge who is behind what. The notes give no "
            "battlefield.",
        )
        + (no_cover if o.room else ()),
        f"A D{DIE} per hit: soft cover saves on {o.soft_save}+, hard on {o.hard_save}+."
        + (f" None for more than {o.room} figures." if o.room else ""),
        "save terrain woods walls ruins",
    )


def _melee(o: Options) -> Iterator[Rule]:
    yield Rule(
        "gh-pairing",
        "Pairing off",
        "When both sides share a square, give every figure an opponent. The side with more "
        "figures adds its spares to those pairs where it likes, but as evenly as it can.",
        house(
            "That side also makes the first pairs. If numbers are equal, the mover does.",
            "The author says only who places the spares.",
        ),
        "The larger side (or the mover) pairs everyone off, spreading spares evenly.",
        "melee combat match opponents spread",
    )
    yield Rule(
        "gh-fight",
        "The fight",
        "In each pair, both sides roll a die and add their Melee Bonus. The higher total kills "
        "its opponent. Roll a tie again.",
        reading(f"The die is a D{DIE}.", f"The author's long shot needs a {DIE} against a 1."),
        f"D{DIE} + Melee Bonus each. The higher kills; roll ties again.",
        "melee combat tie draw duel",
    )
    yield Rule(
        "gh-outnumbered",
        "Outnumbered",
        f"Several figures against one roll a single die, at {signed(o.outnumber_bonus)} for each "
        "figure after the first. If the lone figure wins, it kills them all.",
        house(
            f"A group of mixed figures starts from its {o.group_bonus} Melee Bonus.",
            "The author does not say whose bonus a group uses.",
        ),
        f"A group rolls once: {o.group_bonus} bonus, {signed(o.outnumber_bonus)} per extra "
        "figure. If it loses, all die.",
        "gang up group multiple",
    )
    yield Rule(
        "gh-long-shot",
        "The long shot",
        f"A side that could not otherwise win still wins with a {DIE} against a 1.",
        reading(
            f"This starts at a gap of {LONG_SHOT_GAP} between the bonuses, where that roll "
            "would have been a tie. It holds for groups too.",
            f"At a gap of {LONG_SHOT_GAP} the weaker side can tie, but can never win.",
        ),
        f"From {LONG_SHOT_GAP} behind, a {DIE} against a 1 wins.",
        "lucky critical impossible six",
    )


def _aftermath(o: Options) -> Iterator[Rule]:
    when, then = "after the next move action", "stay"
    if o.equal_losses == "again":
        when, then = "at once", "fight again at once"
    killed = signed(o.killed_leader) if o.killed_leader else "0"
    yield Rule(
        "gh-loser",
        "Who loses",
        "The side that has more dead has lost the melee.",
        reading(
            "Judge this once, when every pair has fought, and count each figure as one.",
            "The author's weights are for comparing sizes, not casualties.",
        )
        + house(
            "With equal losses nobody has lost. Both sides stay in the square, and fight a "
            f"new melee {when}.",
            "The author does not cover a tie.",
        ),
        f"More dead, by heads, loses. With equal losses both {then}.",
        "combat result casualties tie",
        disputed=True,
    )
    yield Rule(
        "gh-wipe-out",
        "Wiped out",
        "If the loser is now smaller than the winner, its survivors in that square are destroyed.",
        summary="A loser that is now smaller is destroyed.",
        keywords="rout destroyed annihilated morale",
    )
    yield Rule(
        "gh-fall-back",
        "Falling back",
        "A loser that is still at least as large as the winner falls back one square.",
        house(
            "Its figures go together, to an adjacent square with no enemy in it, which their "
            "owner chooses. If there is none, they are destroyed.",
            "The author does not say which way is back.",
        ),
        "Any other loser moves to an adjacent enemy-free square, or dies if there is none.",
        "retreat withdraw surrounded trapped",
    )
    yield Rule(
        "gh-size",
        "Counting size",
        "To see which side is smaller, count each leader, banner and musician as "
        f"{counted(o.command_size, 'figure')}. A leader who was killed counts as {killed}.",
        reading(
            "Only leaders killed in this melee count against a side, winner or loser. A size "
            "can be negative.",
            "The author gives the weights as part of judging one combat.",
        ),
        f"Trooper 1. Leader, banner or musician {o.command_size}. Leader killed here {killed}.",
        "weight standard flag drummer smaller",
    )


def _victory(o: Options) -> Iterator[Rule]:
    yield Rule(
        "gh-victory",
        "Victory",
        "",
        house(
            "After each action, a side with no leader left has lost. Otherwise play "
            f"{spelt_count(o.turns, 'turn')} each, and the larger army wins, with leaders, "
            f"banners and musicians counting {o.command_size}. If both sides are leaderless, "
            "or the sizes are equal, it is a draw.",
            "The notes do not say how a battle ends, and a side with no leader cannot act.",
        ),
        f"Lose your last leader and you lose. Else, after {spelt_count(o.turns, 'turn')} each, "
        "larger size wins.",
        "win end game length score draw",
        disputed=True,
    )


def _kit(o: Options) -> Iterator[Rule]:
    budget = f"Each army has {o.kit_points} points to spend on kit before the battle."
    if not o.kit_points:
        budget = "Armies have no kit, unless you agree on some points for each to spend on it."
    items = " ".join(
        f"{item.title()} ({PRICES[item]}{', leaders only' * (item in FOR_LEADERS)}): "
        f"{EFFECTS[item]}."
        for item in Kit
    )
    yield Rule(
        "gh-kit",
        "Kit",
        "",
        house(
            f"{budget} Buy an item for every figure of a kind, at its price for each. A figure "
            "can carry one of each item, and all but flares are for troopers.",
            "The author wishes for a way to fit a unit out for a purpose without buying more "
            "figures, and does not give one.",
        )
        + house(items, "The prices come from games between bots."),
        f"{o.kit_points} points an army. {items}" if o.kit_points else "Optional, and not in use.",
        "equipment upgrade points budget buy resource ammunition bayonets sights spades boots "
        "flares",
    )


def _chapters(o: Options) -> Chapters:
    return {
        "setup": _setup(o),
        "orders": _orders(o),
        "orders#shooting": _shooting(o),
        "melee": _melee(o),
        "melee#aftermath": _aftermath(o),
        "victory": _victory(o),
        "victory#kit": _kit(o),
    }


RULES = Rulebook("ghosts", _chapters, PRINTED)
