"""A unit's stat block, its row and panel in the tracker."""

from collections.abc import Callable

from boonbook.games.mass_combat.narration import magic_left
from boonbook.games.mass_combat.units import TRAITS, Force, named
from boonbook.resolver.context import Context
from boonbook.resolver.model.pack import Json
from boonbook.resolver.model.records import Scores
from boonbook.resolver.play.board import badges
from boonbook.resolver.present import views
from boonbook.resolver.present.stat_blocks import block_of, held_lines, item_words
from boonbook.resolver.system import Bar, Row


def _traits(unit: Force) -> dict[str, object]:
    return {unit.pack.name(trait): "–" if unit.data[trait] is None else unit[trait] for trait in TRAITS}


FIGURES: dict[str, Callable[[Force], int]] = {
    "troops": lambda unit: unit.troops,
    "spare-dots": lambda unit: unit.spare_dots,
    "divide-dice": lambda unit: unit.pool(1).dice,
    "merge-dice": lambda unit: unit.pool(1, merging=True).dice,
    "largest-magnitude": lambda unit: len(unit.pack.value("magnitude-tops")) - 1,
}


def stat_block(ctx: Context, data: Scores) -> Json:
    return block_of(named(ctx, data, "Unit"))


def row(ctx: Context, piece: Scores) -> Row:
    unit = Force(ctx, piece)
    bar = Bar(ctx.pack.name("health"), unit["health"], max(unit["health"], ctx.pack.value("full-health")))
    return Row(unit.side, bar, badges(unit), down=unit.down)


def show_unit(ctx: Context, piece: Scores) -> None:
    pack, unit = ctx.pack, Force(ctx, piece)
    ctx.show(views.facts("", {**_traits(unit), "Troops": f"{unit.troops:,}"}))
    ctx.show(*(views.note(f"{one['name']}: {one['text']}", rule=one["rule"]) for one in held_lines(pack, unit.held())))
    if piece["commander"]:
        ctx.show(views.note(f"Commander: {piece['commander']}"))
    if rows := [
        [hero["name"], item_words(pack.stats["heroes"], hero) or "–", magic_left(pack, hero)]
        for hero in piece["heroes"]
    ]:
        ctx.show(views.table("", ["Hero", "Has", "Magic left"], rows))
    if piece["simple_actions"] or piece["standard_action"]:
        action = "simple" if piece["simple_actions"] else "standard"
        ctx.show(views.note(f"Has taken a {action} action this round.", "warn", "one-action-a-round"))
    if piece["might"] is None and piece["heroes"]:
        ctx.show(views.note("Might is not set. Work it out from the heroes.", rule="might"))
    if unit.misfit:
        ctx.show(views.note(f"{unit.misfit} Recount its troops.", "warn", "real-headcounts"))


def show_scene(ctx: Context) -> None:
    text = "Ordinary combat is not in the source. Fight it by your own rules, and record the results here."
    ctx.show(views.headline(f"Round {ctx.scene['round']}"), views.note(text, rule="what-these-rules-cover"))
