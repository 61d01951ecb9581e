"""How the framework's panels are brought up from their earlier versions, oldest first."""

from typing import Any

from gaolkit.core.rules.additions import RULES, Own, WithPerks
from gaolkit.systems import parse_position
from gaolkit.systems.registry import system_named, system_of


def _board_inside(data: dict[str, Any]) -> dict[str, Any]:
    """A guided game had been a board itself, and now holds one."""
    system = system_of(parse_position(data["game"]["start"]))
    return {"kind": data["kind"], "table": {**data, "kind": f"{system.name}.board"}}


def _faction_settings(data: dict[str, Any], system: str) -> list[str]:
    """Factions had been listed apart from the options, and could take a printed one's name."""
    kind, settings = system_named(system).options.addable.get("factions"), []
    for each in (each for each in data.get("factions", ()) if each["system"] == system):
        name, perks = each["name"], each["perks"]
        if isinstance(kind, WithPerks):
            settings.append(Own.of("factions", kind.apart_from_printed(name), perks))
        else:
            settings.append(Own.of(RULES, name, f"{name}: {', '.join(perks)}."))
    return list(map(str, settings))


def _additions_in_options(data: dict[str, Any]) -> dict[str, Any]:
    chosen = {options[0]: list(options) for options in data.get("chosen", ())}
    rules = data.get("rules", ())
    for system in {each["system"] for each in (*data.get("factions", ()), *rules)} - {""}:
        texts = enumerate(each["text"] for each in rules if each["system"] == system)
        added = [*_faction_settings(data, system), *(Own.of(RULES, str(n), t) for n, t in texts)]
        chosen.setdefault(system, [system, ""])[1] += "".join(f" {each}" for each in added)
    rest = {key: value for key, value in data.items() if key != "factions"}
    for_all = [each["text"] for each in rules if not each["system"]]
    return rest | {"chosen": list(chosen.values()), "rules": for_all}


def _factions_in_studies(data: dict[str, Any]) -> dict[str, Any]:
    """A faction had played under the printed rules too, which lack it. That line starts again."""
    studies = []
    for study in data.get("studies", ()):
        system, text, *version = study["options"]
        added, printed = _faction_settings(data, system), study.get("printed", [])
        if added and printed:
            printed = printed[: -len(added)] + [{}] * len(added)
        options = [system, " ".join([text, *added]), *version]
        studies.append(study | {"options": options, "printed": printed})
    return {key: value for key, value in data.items() if key != "factions"} | {"studies": studies}


def _runs_of_a_trial(data: dict[str, Any]) -> dict[str, Any]:
    """The games on show had been apart from the earlier ones, each with a bare tally."""
    now: dict[str, Any] = {"options": ["gaol28", ""], "bot": "greedy", "tally": {}} | data
    runs = [
        {
            "setup": {"options": run["options"], "bot": run["bot"]},
            "records": [[{"tally": run["tally"]}]],
        }
        for run in (*now.pop("earlier", ()), now)
        if any(run["tally"].values())
    ]
    return {key: value for key, value in now.items() if key != "tally"} | {"runs": runs}


def _runs_of_studies(data: dict[str, Any]) -> dict[str, Any]:
    """There had been a study for each game, with the one on show first."""
    studies = data.get("studies", ())
    runs = [
        {
            "setup": {"options": study["options"], "question": "rules"},
            "records": list(map(list, zip(study["printed"], study["changed"], strict=False))),
        }
        for study in studies
        if study.get("printed")
    ]
    house = [study["options"] for study in studies]
    rest = {key: value for key, value in data.items() if key != "studies"}
    return rest | {"runs": runs, "house": house} | ({"options": house[0]} if house else {})


UPGRADES = {
    "learn.first_game": [_board_inside],
    "keeping.house": [_additions_in_options],
    "workshop.edition": [_factions_in_studies, _runs_of_studies],
    "workshop.trial": [_runs_of_a_trial],
}
