"""A battle and a war in words: what each move would do, what it did, and how the Houses stand."""

from typing import NamedTuple

from boonbook.english import capital, counted, listing
from boonbook.games.house_warfare.battle import ATTACKER, COLLAPSES, DEFENDER, RETREATS, SIDES, SURRENDERS, Line
from boonbook.games.house_warfare.houses import ATTRIBUTES
from boonbook.games.house_warfare.play import Awaiting, Moved, Play, Stopped
from boonbook.games.house_warfare.solver import Solution, Solver, Verdict
from boonbook.resolver.context import Context, Offer, Question, narrates
from boonbook.resolver.model.pack import Json, Rules
from boonbook.resolver.present import views
from boonbook.resolver.present.phrases import phrase, phrased
from boonbook.resolver.refusal import Refusal


class Solved(NamedTuple):
    play: Play
    solution: Solution


def ending(play: Play, outcome: str | None) -> str:
    return phrased(play.ctx.pack, str(outcome), **dict(zip(SIDES, play.names, strict=True)))


def _verdict(play: Play, verdict: Verdict | None) -> str:
    if verdict is None:
        return "neither House can force a collapse"
    return f"{play.names[verdict.winner]} can force a collapse within {counted(verdict.moves, 'move')}"


@narrates(Moved)
def _moved(ctx: Context, fact: Moved) -> None:
    play, move, before = fact
    ctx.say(move, who=play.names[before.mover(move)])
    if move in RETREATS and play.position.phase == "over":
        ctx.say("no-parting-shot", who=play.names[DEFENDER])


@narrates(Stopped)
def _stopped(ctx: Context, fact: Stopped) -> None:
    play, position, names = fact.play, fact.play.position, fact.play.names
    if position.phase == "stalled" and any(map(play.battle.strikes, position.sides)):
        ctx.say("passes-in-a-row", amount=position.passes)
    ctx.say(outcome := str(position.outcome), attacker=names[ATTACKER], defender=names[DEFENDER])
    if rule := phrase(ctx.pack, outcome).get("about"):
        ctx.show(views.note(ctx.pack.entry(rule)["brief"], rule=rule))
    rule = "after-a-collapse" if outcome in COLLAPSES else rule
    if play.destroyed or play.terms:
        ctx.say("takes-territory" if play.holder == ATTACKER else "keeps-territory", rule, who=names[play.holder])
    for side in sorted(play.destroyed):
        ctx.say("loses-army", rule, who=names[side])
    if people := [one["name"] for one in play.hostages]:
        ctx.say("takes-hostages", who=names[1 - play.yielded], amount=len(people), names=listing(people))


@narrates(Awaiting)
def _awaiting(ctx: Context, about: Awaiting) -> Question:
    play, position, given = about.play, about.play.position, ctx.answers.get(about.prompt)
    moves, solver = play.battle.moves(position), Solver(play.battle) if play.advice else None
    if given in [one["id"] for one in ctx.pack.of_kind("action")] and given not in moves:
        rule = ctx.pack.entry(str(given))
        raise Refusal(f"That move is not legal now. {rule['name']}: {rule['brief']}", about.prompt)
    if given is None:
        show_standing(ctx, play)
    offers = [_offer(play, move, solver, made=given is not None) for move in moves]
    title = phrased(ctx.pack, f"ask-{position.phase}", who=play.names[position.mover(moves[0])], amount=about.number)
    return Question(title, offers, "cards")


def _offer(play: Play, move: str, solver: Solver | None, made: bool) -> Offer:
    """A move as something to choose. A choice already `made` is drawn bare, to keep the history short."""
    pack, position, mover = play.ctx.pack, play.position, play.position.mover(move)
    label, rule = pack.title("moves", "surrender" if move in SURRENDERS else move)[0], phrase(pack, move).get("about")
    leaves = move in (*RETREATS, *SURRENDERS)
    label = f"{capital(SIDES[mover])}: {label.lower()}" if leaves else label
    if made:
        return Offer(move, label)
    after, details = play.battle.play(position, move), [pack.entry(rule)["brief"]] if leaves and rule else []
    for name, old, new in zip(play.names, position.sides, after.sides, strict=True):
        changes = [(pack.name(one), getattr(old, one), getattr(new, one)) for one in ATTRIBUTES]
        details += [f"{name}: {attribute} {was} → {now}." for attribute, was, now in changes if was != now]
    tone: views.Tone = "plain"
    if after.phase == "absorb":
        details.append(f"{play.names[1 - mover]} may absorb it.")
    elif after.outcome in COLLAPSES or after.phase == "stalled":
        details.append(f"{ending(play, after.outcome)}.")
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


def line_table(pack: Rules, title: str, line: Line) -> Json:
    rows: list[list[object]] = []
    for before, move, after in line:
        points = [f"{side.swords} / {side.chalices}" for side in after.sides]
        if before.phase == "move":
            made = phrased(pack, move, who=capital(SIDES[before.mover(move)]))
            rows.append([f"{len(rows) + 1}. {made.rstrip('.')}", *points])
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
        ctx.step(f"With best play, {phrased(ctx.pack, first, who=striker)}", first)
        rows = [
            [ctx.pack.name(move), play.names[then.winner] if then else "Neither"] for move, then in openings.items()
        ]
        ctx.show(views.table(f"The choice before {striker}", ["Move", "Who can then force a collapse"], rows))
        ctx.show(line_table(ctx.pack, "Best play, if nobody leaves", line))
