"""Plain units and requests to build the tests from."""

ARMY = ["broken-lines", "folding-corners", "pierced-center", "spread-thin", "tread-under-foot", "leadership-down"]


def unit(kind="army", **more):
    return {"kind": kind, "morale": 3, "power": 7, **more}


def options(answer):
    return {option["value"]: option for option in answer["view"][-1]["options"]}


def hit(ask, attacker, defender, light=4, rulings=None, **more):
    return ask("exchange", rulings, attacker=attacker, defender=defender, range="melee", dice=[light, light], **more)
