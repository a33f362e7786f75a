"""The engine's facts as lines of the log."""

from boonbook.english import capital, counted, listing, number
from boonbook.resolver.context import Context, narrates
from boonbook.resolver.engine import facts
from boonbook.resolver.model.pack import Rules
from boonbook.resolver.model.records import SIDES
from boonbook.resolver.present import views
from boonbook.resolver.present.formulas import face_name, notation


def clause(pack: Rules, event: str, who: str | None = None, subject: str | None = None) -> str:
    """An event in words, about a named unit if one is given."""
    text = pack.events[event]["phrase"].replace("{}", pack.name(subject) if subject else "something")
    return text if who is None else text.replace("the unit", who)


def ending(winner: str | None) -> str:
    if winner is None:
        return "Nobody is left standing"
    return f"{SIDES[winner]} {'win' if SIDES[winner].endswith('s') else 'wins'}"


@narrates(facts.Threw)
def _threw(ctx: Context, fact: facts.Threw) -> None:
    thrown = [(one.term.dice, throw) for one in fact.rolled.terms for throw in one.throws]
    if any(not throw.counts for _, throw in thrown):
        from boonbook.resolver.dice import drawing  # It brings in the counting of odds.

        ctx.show(drawing.faces(fact.rolled))
    faces = ", ".join(face_name(dice, one.value) if dice.custom else number(one.value) for dice, one in thrown)
    symbols = all(dice.custom and dice.custom.symbols for dice, _ in thrown)
    text = f"{notation(fact.dice)} comes up {faces or 'empty'}"
    text += "" if thrown and symbols else f": a total of {number(fact.rolled.total)}"
    ctx.step(f"{capital(fact.label)}: {text}." if fact.label else f"{text}.", fact.rule)


@narrates(facts.Changed)
def _changed(ctx: Context, fact: facts.Changed) -> None:
    old, new = number(fact.old), number(fact.new)
    moved = f"stays at {old}" if new == old else f"goes from {old} to {new}"
    if fact.unit is not None:
        ctx.step(f"{fact.unit}: {fact.stat} {moved}.")
    elif fact.new == fact.most != fact.old:
        ctx.tell(f"{fact.stat} {moved}, and is full.", None, "warn")
    else:
        ctx.step(f"{fact.stat} {moved}{'' if fact.most is None else f' of {fact.most}'}.")


@narrates(facts.Resisted)
def _resisted(ctx: Context, fact: facts.Resisted) -> None:
    because = listing(map(ctx.pack.name, fact.entries))
    ctx.step(
        f"{capital(fact.unit)} takes {fact.after} damage instead of {fact.before}, because of {because}.",
        fact.entries[0],
    )


@narrates(facts.Gained)
def _gained(ctx: Context, fact: facts.Gained) -> None:
    name = ctx.pack.name(fact.entry) + (f" {fact.level}" if fact.level else "")
    lasting = f", with {counted(fact.turns, 'turn')} left" if fact.turns else ""
    ctx.step(f"{capital(fact.unit)} {'now has' if fact.again else 'gains'} {name}{lasting}.", fact.entry, fact.basis)


@narrates(facts.AlreadyHas)
def _already_has(ctx: Context, fact: facts.AlreadyHas) -> None:
    ctx.step(f"{fact.unit} already has {ctx.pack.name(fact.entry)}.", fact.entry)


@narrates(facts.Warded)
def _warded(ctx: Context, fact: facts.Warded) -> None:
    name = ctx.pack.name(fact.entry)
    if fact.ward:
        ctx.step(f"{fact.unit} does not gain {name}: {ctx.pack.name(fact.ward)} forbids it.", fact.ward)
    else:
        ctx.step(f"{fact.unit} cannot have {name}.", fact.entry)


@narrates(facts.Ended)
def _ended(ctx: Context, fact: facts.Ended) -> None:
    ctx.step(f"{ctx.pack.name(fact.entry)} ends for {fact.unit}.", fact.entry, fact.basis)


@narrates(facts.Faded)
def _faded(ctx: Context, fact: facts.Faded) -> None:
    ctx.step(f"{ctx.pack.name(fact.entry)} fades to {fact.level} for {fact.unit}.", fact.entry)


@narrates(facts.CountedDown)
def _counted_down(ctx: Context, fact: facts.CountedDown) -> None:
    ctx.step(f"{ctx.pack.name(fact.entry)} has {counted(fact.turns, 'turn')} left for {fact.unit}.", fact.entry)


@narrates(facts.Fired)
def _fired(ctx: Context, fact: facts.Fired) -> None:
    what = clause(ctx.pack, fact.event, fact.unit, fact.subject)
    text = f"{ctx.pack.name(fact.entry)} fires{'' if fact.unit in what else f' on {fact.unit}'}: {what}."
    if fact.manual:
        text += " The game master applies this."
        ctx.show(views.note(text, "warn", fact.entry))
    ctx.step(text, fact.entry, fact.basis)


@narrates(facts.Happened)
def _happened(ctx: Context, fact: facts.Happened) -> None:
    text = clause(ctx.pack, fact.event, fact.unit, fact.subject)
    ctx.step(f"{capital(text)}." if fact.unit in text else f"{fact.unit}: {text}.")


@narrates(facts.CannotRoll)
def _cannot_roll(ctx: Context, fact: facts.CannotRoll) -> None:
    ctx.step(f"{fact.unit} does not roll: {fact.reason}", fact.roll)


@narrates(facts.Ordered)
def _ordered(ctx: Context, fact: facts.Ordered) -> None:
    names = (name if score is None else f"{name} ({number(score)})" for name, score in fact.units)
    ctx.tell(f"The order of turns: {', '.join(names)}.", None)


@narrates(facts.TurnBegan)
def _turn_began(ctx: Context, fact: facts.TurnBegan) -> None:
    ctx.step(f"Round {fact.round}: the turn of {fact.unit}.")


@narrates(facts.RoundBegan)
def _round_began(ctx: Context, fact: facts.RoundBegan) -> None:
    ctx.step(f"Round {fact.number} begins.", "round" if "round" in ctx.pack.entries else None)
    ctx.show(views.headline(f"Round {fact.number} begins"))


@narrates(facts.Defeated)
def _defeated(ctx: Context, fact: facts.Defeated) -> None:
    ctx.step(f"{fact.unit} is out of the fight.")


@narrates(facts.FightOver)
def _fight_over(ctx: Context, fact: facts.FightOver) -> None:
    ctx.step(f"The fight is over. {ending(fact.winner)}.")
