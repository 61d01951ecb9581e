"""The games behind the prices of kit, for the book."""

from collections.abc import Mapping

from gaolkit.ghosts.bots import kit_trials
from gaolkit.ghosts.bots.kit_trials import CHECK_TROOPERS, LEADERS, RESULTS, TROOPERS, YARDSTICKS
from gaolkit.ghosts.engine.kit import PRICES, TROOPER_WORTH, Kit
from gaolkit.kit.calculators import data_table
from gaolkit.kit.sheets import Scoreboard, Sheet
from gaolkit.kit.simulation import ONCE, Contrast, Estimate, allowance, head_to_head, judged
from gaolkit.kit.text import counted, listed


def kit_prices() -> Sheet:
    """What each item of kit won in bot games, beside extra troopers, and the price that follows."""
    items = _judged("")
    scores = {f"{n} more troopers": kit_trials.score(RESULTS[f"+{n}"]) for n in YARDSTICKS}
    scores |= {item.title(): each.a for item, each in items.items()}
    rows = [
        [item.title(), _points(kit_trials.worth(item, RESULTS)), str(PRICES[item])] for item in Kit
    ]
    title = f"Points a figure, where one more trooper is worth {TROOPER_WORTH}"
    text = "\n".join(f"{item} is worth {worth}, and costs {price}" for item, worth, price in rows)
    unclear = [item for item, each in items.items() if not each.clear]
    return Scoreboard(
        "Score against the same army without it",
        {name: {"": score} for name, score in scores.items()},
        _method({kit_trials.BOT: items}, TROOPERS),
        f"No clear worth was found for {listed(unclear, 'or')}." if unclear else "",
        more=Sheet(data_table(title, ["Kit", "Worth", "Price"], rows), text),
    ).sheet()


def kit_check() -> Sheet:
    """Each item of kit against the extra troopers that its price stands for, in a larger army."""
    checks = {bot: _judged(f"{check} ") for check, bot in kit_trials.CHECKS.items()}
    return Scoreboard(
        "Score of the army with kit",
        {_checked(item): {bot: items[item].a for bot, items in checks.items()} for item in Kit},
        _method(checks, CHECK_TROOPERS),
        " ".join(f"Between {bot} bots, {_verdict(items)}." for bot, items in checks.items()),
    ).sheet()


def _verdict(items: Mapping[Kit, Contrast]) -> str:
    leads = {item: each.difference.value for item, each in items.items() if each.clear}
    off = {
        "low": [item for item in leads if leads[item] > 0],
        "high": [item for item in leads if leads[item] < 0],
    }
    said = ", and ".join(f"too {way} for {listed(some)}" for way, some in off.items() if some)
    return f"the price is {said}" if said else "no price is clearly wrong"


def _judged(prefix: str) -> dict[Kit, Contrast]:
    found = (head_to_head(item, kit_trials.tally(RESULTS[prefix + item])) for item in Kit)
    return dict(zip(Kit, judged(found, ONCE), strict=True))


def _checked(item: Kit) -> str:
    extra = kit_trials.troopers_for(item)
    return f"{item.title()} against {counted(extra, 'more trooper') if extra else 'nothing'}"


def _points(worth: Estimate) -> str:
    return "{:.1f} ({:.1f} to {:.1f})".format(*worth).replace("-", "−")


def _method(runs: Mapping[str, Mapping[Kit, Contrast]], troopers: int) -> str:
    played = (f"{items[Kit.BOOTS].games} between {bot} bots" for bot, items in runs.items())
    return (
        f"Sampled from seeded games, {listed(played)} for each line, under the printed rules, with "
        f"{LEADERS} leaders and {troopers} plain troopers a side. Each army starts half of them, "
        "and a draw counts half. Brackets hold 95% intervals. "
        + allowance(list(runs[kit_trials.BOT].values()), ONCE)
    )
