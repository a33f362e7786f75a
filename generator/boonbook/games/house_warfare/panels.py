"""Houses and battles as they are drawn: stat blocks, the tracker's panels and rows, and the computed tables."""

from collections.abc import Sequence

from boonbook.english import capital, counted, listing
from boonbook.games.house_warfare.battle import SIDES, Position, Side, battle_rules
from boonbook.games.house_warfare.fronts import battles_of, engagement, in_hand, listed
from boonbook.games.house_warfare.houses import STATES, House, named, stands
from boonbook.games.house_warfare.narration import ending, show_standing
from boonbook.games.house_warfare.play import ON_THE_BOARD
from boonbook.games.house_warfare.solver import MOST_SWORDS, Solver
from boonbook.resolver.context import Context
from boonbook.resolver.model.pack import Json, Rules
from boonbook.resolver.model.records import Scores
from boonbook.resolver.play.board import badges
from boonbook.resolver.present import views
from boonbook.resolver.present.stat_blocks import block_of
from boonbook.resolver.system import Bar, Ending, Row, Standing

MOST_MATCHED = 7


def _ratings(house: House) -> dict[str, int]:
    reverse = {"swords": "swords-reversed"} if house.data["reversed"] else {}
    return {house.pack.name(reverse.get(name, name)): points for name, points in house.points().items()}


def stat_block(ctx: Context, data: Scores) -> Json:
    return block_of(House(ctx, named(data, "House")))


def show_house(ctx: Context, piece: Scores) -> None:
    def other(word: str, house_id: str | None) -> str:
        return f" {word} {ctx.piece(house_id)['name']}" if house_id else ""

    def state(army: Scores) -> str:
        if army["state"] == "rebuilding":
            return f"ready in {counted(army['turns'], 'turn')}"
        battle = engagement(ctx, piece, "armies", army)
        return f"at {battle['territory']}" if battle else STATES[army["state"]].lower()

    house = House(ctx, piece)
    ctx.show(views.facts("", _ratings(house)))
    if house.down:
        ctx.show(views.note("Collapsed. Its survivors seek asylum, and the GM hands on its lands.", "bad", "collapse"))
    captives = listed(ctx, "characters", lambda one: one["held_by"] == ctx.id_of(piece)).values()
    lines = {
        "Territories": [f"{one['name']} (keep)" if one["keep"] else one["name"] for one in piece["territories"]],
        "Armies": [f"{army['name']} ({state(army)})" for army in piece["armies"]],
        "Hostages held": [f"{one['name']} of {home['name']}" for home, one in captives],
        "Held hostage": [one["name"] + other("by", one["held_by"]) for one in piece["characters"] if one["held_by"]],
        "Owes": [(favor["name"] or "a favor") + other("to", favor["to"]) for favor in piece["favors"]],
    }
    ctx.show(*(views.note(f"{label}: {listing(items)}.") for label, items in lines.items() if items))


def show_battle(ctx: Context, battle: Scores) -> None:
    play = in_hand(ctx, battle)
    position, names = play.position, play.names
    ctx.show(
        views.headline(ending(play, position.outcome) if position.outcome else f"{names[position.turn]} has the turn")
    )
    show_standing(ctx, play)
    if line := list(play.battle.headlong(position)):
        forecast = ending(play, line[-1][2].outcome)
        ctx.show(views.note(f"Forecast, if both strike and absorb whenever they can: {forecast}."))
    else:
        when = "now that XP has been spent" if battle["xp_spent"] else "once XP is spent"
        ctx.show(views.note(f"It can resume {when}. Either House may still leave.", rule="resume"))


def show_scene(ctx: Context) -> None:
    ctx.show(views.headline(f"Turn {ctx.scene['turn']}"))
    if len(ctx.pieces("house")) < len(SIDES):
        ctx.show(views.note("Add two Houses, then commence a battle from the attacker's card."))


def house_row(ctx: Context, piece: Scores) -> Row:
    """A House has a side only while it is in a battle: that of its first."""
    house, battles = House(ctx, piece), list(battles_of(ctx, piece))
    chalices, side = house.points()["chalices"], ON_THE_BOARD[SIDES.index(battles[0][1])] if battles else None
    bar = Bar(ctx.pack.name("chalices"), chalices, max(house.started("chalices"), chalices, 1))
    acting = any(battle["turn"] == its and not battle["stalled"] for battle, its in battles)
    return Row(side, bar, badges(house), acting, house.down)


def standing(ctx: Context) -> Standing:
    houses = ctx.pieces("house").values()
    left = [house["name"] for house in houses if stands(ctx, house)]
    over = Ending(None, f"Only {left[0]} still stands") if len(left) == 1 < len(houses) else None
    return Standing(dict(zip(ON_THE_BOARD, ("Attacking", "Defending"), strict=True)), None, over)


def tables(pack: Rules) -> Sequence[Json]:
    solver = Solver(battle_rules(pack))
    sides = [(entry, House(Context(pack), entry["unit"]).in_battle()) for entry in pack.of_kind("unit")]
    sides = [(entry, side) for entry, side in sides if side.chalices and side.swords <= MOST_SWORDS][:MOST_MATCHED]

    def cell(attacker: Side, defender: Side) -> str:
        verdict = solver.verdict(solver.battle.settle(Position((attacker, defender))))
        return f"{capital(SIDES[verdict.winner])} wins on move {verdict.moves}" if verdict else "Stalemate"

    rows = [
        [views.link(one), *("–" if one is other else cell(ours, its) for other, its in sides)] for one, ours in sides
    ]
    note = "The row attacks the column. Both play their best and neither leaves; to win is to force a collapse."
    columns = ["Attacker", *(entry["name"] for entry, _ in sides)]
    return [views.table("The sample Houses at war", columns, rows, note, "matchups")]
