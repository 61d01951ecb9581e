"""The games behind the prices of kit, for the book."""

from gaolkit.bots.intervals import Estimate
from gaolkit.core.words import counted, listed
from gaolkit.ghosts.bots import kit_trials
from gaolkit.ghosts.bots.kit_trials import (
    CHECK_TROOPERS,
    LEADERS,
    RESULTS,
    TROOPERS,
    YARDSTICKS,
    score,
)
from gaolkit.ghosts.engine.kit import PRICES, TROOPER_WORTH, Kit
from gaolkit.panels.controls.charts import data_table
from gaolkit.panels.sheet import Sheet
from gaolkit.panels.workshop.charts import EVEN, intervals, sampled


def kit_prices() -> Sheet:
    """What each item of kit won in bot games, beside extra troopers, and the price that follows."""
    scores = {f"{extra} more troopers": score(RESULTS[f"+{extra}"]) for extra in YARDSTICKS}
    scores |= {item.title(): score(RESULTS[item]) for item in Kit}
    rows = [
        [item.title(), _points(kit_trials.worth(item, RESULTS)), str(PRICES[item])] for item in Kit
    ]
    figure = [
        intervals(
            "Score against the same army without it", {n: {"": s} for n, s in scores.items()}
        ),
        data_table(
            f"Points a figure, where one more trooper is worth {TROOPER_WORTH}",
            ["Kit", "Worth", "Price"],
            rows,
        ),
    ]
    text = [f"{name}: {each.as_percent()}" for name, each in scores.items()]
    text += [f"{item} is worth {worth}, and costs {price}" for item, worth, price in rows]
    unclear = [item for item in Kit if not score(RESULTS[item]).excludes(EVEN)]
    verdict = f"No clear worth was found for {listed(unclear, 'or')}." if unclear else ""
    method = _method(Kit.BOOTS, TROOPERS)
    return sampled(
        figure, "\n".join(text), f"{method} A worth leaves out the yardstick's error.", verdict
    )


def kit_check() -> Sheet:
    """Each item of kit against the extra troopers that its price stands for, in a larger army."""
    scores = {_checked(item): score(RESULTS[f"check {item}"]) for item in Kit}
    off = [
        f"too {'low' if each.value > EVEN else 'high'} for {item}"
        for item, each in zip(Kit, scores.values(), strict=True)
        if each.excludes(EVEN)
    ]
    verdict = f"In this army the price is {listed(off)}." if off else "No price is clearly wrong."
    return sampled(
        intervals("Score of the army with kit", {name: {"": s} for name, s in scores.items()}),
        "\n".join(f"{name}: {each.as_percent()}" for name, each in scores.items()),
        _method(f"check {Kit.BOOTS}", CHECK_TROOPERS),
        verdict,
    )


def _checked(item: Kit) -> str:
    extra = kit_trials.troopers_for(item)
    return f"{item.title()} against {counted(extra, 'more trooper') if extra else 'nothing'}"


def _points(worth: Estimate) -> str:
    return "{:.1f} ({:.1f} to {:.1f})".format(*worth).replace("-", "−")


def _method(trial: str, troopers: int) -> str:
    return (
        f"Sampled from {len(RESULTS[trial])} seeded games a line, {kit_trials.BOT} bot against "
        f"itself under the printed rules, with {LEADERS} leaders and {troopers} plain troopers a "
        "side. Each army starts half of them, and a draw counts half. Brackets hold 95% intervals."
    )
