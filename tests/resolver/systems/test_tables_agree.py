"""A declared table whose formula restates a procedure gives what that procedure does."""

from fractions import Fraction
from statistics import mean

from boonbook.resolver.dice.chances import percent
from tests.resolver.systems.tabletop import Table


def rows(book, game, table):
    return next(one["rows"] for one in book["packs"][game]["tables"] if one["id"] == table)


def test_evasion_and_melee(book, resolver):
    table = Table(resolver, "rocky-combat")
    tables = zip(rows(book, "rocky-combat", "evasion"), rows(book, "rocky-combat", "melee"), strict=True)
    for crowd, (alone, paired) in enumerate(tables, 1):
        for place, skill in enumerate((1, 3, 5, 7, 9), 1):
            given = [{"skill": skill, "terrain": crowd, "awareness": one} for one in ("concealed", "revealed")]
            assert alone[place] == " / ".join(
                percent(Fraction(table.result("evasion", one)["chance"])) for one in given
            )
            odds = table.result("melee", {"terrain": crowd, "fighters": [{"skill": skill}] * 2})["odds"]
            assert paired[place] == percent(Fraction(odds["none-win"]))
    assert crowd == 9


def test_rounds_to_blight(book, resolver):
    table = Table(resolver, "rocky-combat")
    played = [table.result("subdue", {"terrain": n, "ap": 1, "die": [1]})["rounds_to_blight"] for n in range(1, 10)]
    assert [row[-1] for row in rows(book, "rocky-combat", "crowds")] == [str(one or "—") for one in played]


def test_the_mean_winnings_of_a_duel(book, resolver):
    table = Table(resolver, "rocky-combat")

    def won(skill, face):
        return table.result("duel-attack", {"skill": skill, "ap": 1, "attacker": {}, "defender": {}, "die": [face]})[
            "won"
        ]

    played = [mean(won(skill, face) for face in range(1, 11)) for skill in range(1, 10)]
    assert [float(row[-1]) for row in rows(book, "rocky-combat", "odds")[:9]] == played


def test_psionic_stores(book, resolver):
    table, found = Table(resolver, "rocky-combat"), rows(book, "rocky-combat", "stores")
    assert len(found) == 9
    for ability, (_, held, _, refresh, *attacks) in enumerate(found, 1):
        fed = table.result("psionic-store", {"ability": ability, "stored": ability, "rounds": [{"deposit": 1}]})
        assert (held, refresh) == (str(fed["stored"]), f"{fed['decays_in_round'] - 1} rounds")
        for skill, best in enumerate(attacks, 1):
            given = {"skill": skill, "ap": 3, "stored": ability, "awareness": "revealed"}
            assert best == f"{table.result('psionic-attack', given)['target']}°"
