"""A battle and a war in words: what each move would do, what it did, and how the Houses stand."""

from collections.abc import Sequence
from typing import NamedTuple

from boonbook.english import capital, counted, listing
from boonbook.games.house_warfare.battle import ATTACKER, COLLAPSES, DEFENDER, RETREATS, SIDES, SURRENDERS, Line
from boonbook.games.house_warfare.houses import ATTRIBUTES
from boonbook.games.house_warfare.play import Asking, Awaiting, Deed, Moved, Play, Stopped
from boonbook.games.house_warfare.solver import Solution, Solver, Verdict
from boonbook.resolver.context import Context, Offer, Question, narrates
from boonbook.resolver.model.pack import Json, Rules
from boonbook.resolver.present import views
from boonbook.resolver.refusal import Refusal

VERBS = {
    "strike": "strikes",
    "hold": "holds",
    "lay-siege": "lays siege",
    "take-lumps": "takes its lumps",
    "back-off": "backs off",
    "break-off": "breaks off",
    "abandon": "abandons the territory",
    "surrender": "surrenders",
    "absorb": "absorbs it",
    "parting-shot": "takes a parting shot",
}
UNLISTED = {
    "attacker-surrender": ("Surrender", "surrenders", "who-may-surrender"),
    "take-strike": ("Take the strike", "does not absorb it", "strike"),
    "let-go": ("Let them go", "makes no parting shot", "the-cost-of-leaving"),
    "pay-pentacle": ("Pay in Pentacles", "pays the toll", "toll"),
    "pay-chalice": ("Pay in Chalices", "pays the toll", "toll"),
}
"""The label, the verb and the rule of each move that has no entry of its own."""

ENDINGS = {
    "attacker-collapses": ("{0} collapses", "collapse"),
    "defender-collapses": ("{1} collapses", "collapse"),
    "siege": ("The battle stalls in a long siege", "long-siege"),
    "skirmishes": ("The battle dwindles into skirmishes", "skirmishes"),
    "attacker-withdraws": ("{0} withdraws", "attacker-withdraws"),
    "defender-abandons": ("{0} takes the territory", "defender-abandons"),
    "attacker-surrenders": ("{1} accepts the surrender", "house-surrenders"),
    "defender-surrenders": ("{0} accepts the surrender", "house-surrenders"),
}
DEEDS = {
    "marches": "{} marches on {}, held by {}.",
    "allowance": "{} has Swords Reversed. Strikes that it may make in this battle: {}.",
    "resumes": "{} resumes, and {} has the turn.",
    "slips-away": "{} has PC protection, and may slip away.",
    "point": "{} forfeits an attribute point, which is lost and not handed over.",
    "favor": "{} owes the victor a favor.",
    "hostage": "{} gives a hostage.",
    "other": "{} agrees to other terms.",
    "details": "The terms: {}",
    "falls": "{} ends with the collapse of {}.",
    "passes": "{} passes from {} to {}.",
    "rebuilds": "{} reconstitutes {}. Turns until it is ready: {}.",
    "ready": "{} is ready to march for {} again.",
    "freed": "{} is freed, and returns to {}.",
    "repays": "{} repays {}.",
    "xp": "{} spends XP.",
    "turn": "Turn {} begins.",
}
QUESTIONS = {
    "move": "Move {1}: {0} has the turn",
    "absorb": "Does {} absorb the strike?",
    "parting": "Does {} take a parting shot?",
    "toll": "How does {} pay the toll?",
    "present": "Is {} in the keep, to be taken hostage?",
    "terms": "On what terms does {} surrender?",
    "forfeit": "Which attribute does the victor pick?",
    "hostage": "Whom does the victor take?",
    "spoils": "What does {} keep?",
    "reconstitute": "Does {} reconstitute its army? Pentacles to pay: {}. Turns to wait: {}.",
    **dict.fromkeys(["army", "garrison"], "Which army of {} fights?"),
}
OFFERS = (
    Offer(True, "Yes"),
    Offer(False, "No"),
    Offer("point", "An attribute point", ["The victor picks the attribute."], "terms-of-surrender"),
    Offer("favor", "A favor", ["Most often the use of an Arcanum."], "favor"),
    Offer("hostage", "A hostage", ["The victor picks who."], "hostage"),
    Offer("other", "Other terms", ["Whatever the Houses agree."], "negotiating-terms"),
    Offer("nothing", "Nothing", ["The usual terms."], "terms-of-surrender"),
    Offer("army", "Its army"),
    Offer("territory", "The territory"),
    Offer("both", "Both"),
)


class Solved(NamedTuple):
    play: Play
    solution: Solution


def move_words(pack: Rules, move: str) -> tuple[str, str, str]:
    return UNLISTED.get(move) or (pack.name(move), VERBS[move], move)


def ending(names: Sequence[str], outcome: str | None) -> str:
    return ENDINGS[str(outcome)][0].format(*names)


def _verdict(play: Play, verdict: Verdict | None) -> str:
    if verdict is None:
        return "neither House can force a collapse"
    return f"{play.names[verdict.winner]} can force a collapse within {counted(verdict.moves, 'move')}"


@narrates(Deed)
def _deed(ctx: Context, fact: Deed) -> None:
    ctx.step(DEEDS[fact.what].format(*fact.names), fact.rule)


@narrates(Moved)
def _moved(ctx: Context, fact: Moved) -> None:
    play, move, before = fact
    _, verb, rule = move_words(ctx.pack, move)
    # The source grants a parting shot, but what it costs is our reading.
    basis = ctx.pack.basis("the-cost-of-leaving") if move == "parting-shot" else None
    ctx.step(f"{play.names[before.mover(move)]} {verb}.", rule, basis)
    if move in RETREATS and play.position.phase == "over":
        ctx.step(f"{play.names[DEFENDER]} has no strike left for a parting shot.", "the-cost-of-leaving")


@narrates(Stopped)
def _stopped(ctx: Context, fact: Stopped) -> None:
    play, position, names = fact.play, fact.play.position, fact.play.names
    text, rule = ending(names, position.outcome), ENDINGS[str(position.outcome)][1]
    if position.phase == "stalled" and any(map(play.battle.strikes, position.sides)):
        ctx.step(f"That is {position.passes} passes in a row.", "passing")
    ctx.step(f"{text}.", rule)
    ctx.show(views.headline(text, "bad" if rule == "collapse" else "plain"))
    ctx.show(views.note(ctx.pack.entry(rule)["brief"], rule=rule))
    rule = "after-a-collapse" if rule == "collapse" else rule
    if play.destroyed or play.terms:
        ctx.tell(f"{names[play.holder]} {'takes' if play.holder == ATTACKER else 'keeps'} the territory.", rule)
    for side in sorted(play.destroyed):
        ctx.tell(f"{names[side]} loses its army.", rule)
    if people := [one["name"] for one in play.hostages]:
        ctx.tell(f"{names[1 - play.yielded]} takes {counted(len(people), 'hostage')}: {listing(people)}.", "hostage")


@narrates(Asking)
def _asking(ctx: Context, about: Asking) -> Question:
    offers = []
    for value, shown in about.options.items():
        if about.what == "forfeit":
            last = value == "chalices" and shown in range(ctx.pack.value("surrender-points") + 1)
            details = [f"It has {shown}.", *(["The House collapses."] if last else [])]
            offers.append(Offer(value, ctx.pack.name(value), details, value, "bad" if last else "plain"))
        else:
            offers.append(Offer(value, str(shown)) if shown else next(one for one in OFFERS if one.value == value))
    return Question(QUESTIONS[about.what].format(*about.names), offers, "cards", auto=about.what == "reconstitute")


@narrates(Awaiting)
def _awaiting(ctx: Context, about: Awaiting) -> Question:
    play, position, given = about.play, about.play.position, ctx.answers.get(about.prompt)
    moves, solver = play.battle.moves(position), Solver(play.battle) if play.advice else None
    if given in list(VERBS) and given not in moves:
        rule = ctx.pack.entry(str(given))
        raise Refusal(f"That move is not legal now. {rule['name']}: {rule['brief']}", about.prompt)
    if given is None:
        show_standing(ctx, play)
    offers = [_offer(play, move, solver, made=given is not None) for move in moves]
    return Question(
        QUESTIONS[position.phase].format(play.names[position.mover(moves[0])], about.number), offers, "cards"
    )


def _offer(play: Play, move: str, solver: Solver | None, made: bool) -> Offer:
    """A move as something to choose. A choice already `made` is drawn bare, to keep the history short."""
    pack, position, mover = play.ctx.pack, play.position, play.position.mover(move)
    label, _, rule = move_words(pack, move)
    leaves = move in (*RETREATS, *SURRENDERS)
    label = f"{capital(SIDES[mover])}: {label.lower()}" if leaves else label
    if made:
        return Offer(move, label)
    after, details = play.battle.play(position, move), [pack.entry(rule)["brief"]] if leaves else []
    for name, old, new in zip(play.names, position.sides, after.sides, strict=True):
        changes = [(pack.name(one), getattr(old, one), getattr(new, one)) for one in ATTRIBUTES]
        details += [f"{name}: {attribute} {was} → {now}." for attribute, was, now in changes if was != now]
    tone: views.Tone = "plain"
    if after.phase == "absorb":
        details.append(f"{play.names[1 - mover]} may absorb it.")
    elif after.outcome in COLLAPSES or after.phase == "stalled":
        details.append(f"{ending(play.names, after.outcome)}.")
        tone = "bad" if after.outcome == COLLAPSES[mover] else "good" if after.outcome in COLLAPSES else tone
    elif move in RETREATS and not Solver(play.battle, retreats=True).can_leave(position, mover):
        details, tone = [*details, f"Leaving can cost {play.names[mover]} its last Chalice."], "bad"
    if solver and after.phase in ("move", "absorb") and not after.leaving:
        details.append(f"Then, if nobody leaves: {_verdict(play, solver.verdict(after))}.")
    return Offer(move, label, details, rule, tone)


def show_standing(ctx: Context, play: Play) -> None:
    """Draw both Houses, and warn of any that the next strike could finish."""
    position, name, sides = play.position, ctx.pack.name, play.position.sides
    rows: list[list[object]] = [
        [name("swords"), *(f"{one.swords} Reversed" if one.reversed else one.swords for one in sides)],
        [name("chalices"), *(one.chalices for one in sides)],
        [name("pentacles"), *(one.pentacles for one in sides)],
        ["Strikes", *map(play.battle.strikes, sides)],
    ]
    ctx.show(views.table("", ["", *play.names], rows[:-1] if position.phase == "over" else rows))
    for index, side in enumerate(sides):
        threatened = (position.phase == "absorb" and position.turn != index) or play.battle.strikes(sides[1 - index])
        if position.outcome is None and threatened and side.chalices <= side.wound:
            blow = "A strike that it does not absorb" if play.battle.absorbs(side) else "The next strike"
            ctx.show(views.note(f"{blow} takes the last Chalice of {play.names[index]}.", "warn", "collapse"))


def line_table(title: str, line: Line) -> Json:
    rows: list[list[object]] = []
    for before, move, after in line:
        points = [f"{side.swords} / {side.chalices}" for side in after.sides]
        if before.phase == "move":
            rows.append([f"{len(rows) + 1}. {capital(SIDES[before.mover(move)])} {VERBS[move]}", *points])
        elif rows:
            rows[-1] = [f"{rows[-1][0]}, {'absorbed' if move == 'absorb' else 'not absorbed'}", *points]
    return views.table(title, ["Move", "Attacker", "Defender"], rows, "Swords / Chalices after each move.")


def show_left_out(play: Play) -> None:
    if play.changing:
        names = listing(map(play.ctx.pack.name, play.changing))
        text = f"This leaves out what {names} would set off, and any ending. The odds of the fight play all that."
        play.ctx.tell(text, play.changing[0], "warn")


@narrates(Solved)
def _solved(ctx: Context, fact: Solved) -> None:
    play, (verdict, with_retreat, line, openings, last_chance) = fact
    ctx.step(f"If both Houses are free to leave, {_verdict(play, with_retreat)}.", "at-any-time")
    ctx.step(f"If nobody leaves, {_verdict(play, verdict)}.", "the-exchange")
    if verdict is None:
        ctx.show(views.headline("Neither House can force a collapse"))
        ctx.show(views.note("With best play each House outlasts the other's strikes, and the battle stalls."))
    else:
        winner, loser = play.names[verdict.winner], play.names[1 - verdict.winner]
        ctx.show(
            views.headline(f"{winner} can force a collapse by move {verdict.moves}", "warn" if last_chance else "bad")
        )
        escape = f"{loser} can still save itself by leaving before move {last_chance} is played."
        ctx.tell(escape if last_chance else f"Not even leaving the field saves {loser}.", "at-any-time")
    show_left_out(play)
    if line:
        striker, first = play.names[play.position.turn], line[0][1]
        ctx.step(f"With best play, {striker} now {VERBS[first]}.", first)
        rows = [
            [ctx.pack.name(move), play.names[then.winner] if then else "Neither"] for move, then in openings.items()
        ]
        ctx.show(views.table(f"The choice before {striker}", ["Move", "Who can then force a collapse"], rows))
        ctx.show(line_table("Best play, if nobody leaves", line))
