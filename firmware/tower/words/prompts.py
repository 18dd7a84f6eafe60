"""Phrases for a beat: what has happened, what is being asked, and what to do next."""

from collections.abc import Iterator

from threeman.side_games import SIDE_GAMES
from tower.story import beats
from tower.story.beats import Beat, Event, Fault, Idle, Offer
from tower.story.facts import Result, Table
from tower.story.phrases import Phrase, name_phrase, phrase
from tower.words import reasons
from tower.words.reasons import Reason, reason


def story(beat: Beat) -> Iterator[Reason]:
    """Yield the reasons, which stay until the next roll. None comes before the ring tells it."""
    if beat.kind in ("undo", "fumble", "election"):
        yield reason("event." + beat.kind)
    elif table := revealed(beat):
        yield from headline(table)
        yield from reasons_for(table, table.results, table.given)


def revealed(beat: Beat) -> Table | None:
    """Return the beat's table, if the ring has come to all that words about it would give away."""
    if isinstance(beat, (Idle, Event)) and beat.kind not in beats.OF_THE_DICE:
        return beat.table
    return None


def reasons_for(table: Table, told: list[Result], given: list[int]) -> Iterator[Reason]:
    """Yield the reasons for some of a roll's results, and for what has been `given` so far."""
    is_run = any(result.asked == "race" for result in table.results)
    for result in _latest_first(told):
        if result.asked == "give":
            yield from reasons.handed_out(result.sips, table.name_ids)
        elif result is table.results[0] or (result.record["why"] and result.asked != "players"):
            for said in reasons.of(result, table):
                if not (is_run and said.rule == "ask.race"):  # its loser is about to be named
                    yield said
    yield from reasons.handed_out(given, table.name_ids)
    if not given and any(any(result.sips) for result in told):
        yield from reasons.totals(table.results)
    if told is table.results:
        yield from reasons.standing(table)


def _latest_first(results: list[Result]) -> list[Result]:
    """Put what has been done since a roll, such as a foul, before the roll and its answers."""
    ordered = results[:1]
    for result in results[1:]:
        ordered.insert(len(ordered) if result.record["move"] in ("pick", "skip") else 0, result)
    return ordered


def headline(table: Table) -> Iterator[Reason]:
    """Yield what the words open with after a start, a change of rules, an undo or a fault."""
    news = table.headline
    if news == "resumed":
        yield reason("status.resumed")
    if news in ("new", "resumed", "rules"):
        yield reason("set." + table.rule_set)
        yield reason("status.seats", n=table.seats)
    elif news == "lapsed":
        yield reason("status.lapsed")
    elif news and news != "undone":
        yield reason("fault." + news)
    if lost := what_was_lost(table):
        yield lost
    if news == "resumed":
        yield reason("status.roller", [table.roller], table.name_ids)
        for seats in reasons.by_name(table.three_men, table.name_ids):
            yield reason("status.hat", seats, table.name_ids)
        yield reason("status.afresh")


def what_was_lost(table: Table) -> Reason | None:
    """Return what has just been undone, or what new rules have cost: the hat, or a question."""
    if table.undone:
        return reason("event.undone", what=phrase("deed." + table.undone))
    if table.ask == "election" and table.headline in ("rules", "resumed") and table.begun:
        return reason("event.new_election")
    if table.dropped in ("players", "side_roll"):
        return reason("event.dropped_game")
    if table.dropped:
        ending = {"give": "_give", "successor": "_hat"}.get(table.dropped, "")
        return reason("event.dropped" + ending)
    return None


def situation(beat: Beat) -> list[Phrase]:
    """Return what the beat is about now: a fault, what the dial is on, or the open question."""
    if isinstance(beat, Fault):
        return [phrase("fault." + beat.name)]
    if isinstance(beat, Offer):
        return list(beat.preview.says)
    if beat.kind == "stopped":
        return [phrase("status.stopped")]
    table = revealed(beat)
    if not table:
        return []
    if isinstance(beat, Idle) and beat.pointer and not beat.pointer.is_walking:
        return question(table) + name_phrase(table.name_ids[beat.pointer.seat - 1])
    return question(table)


def question(table: Table) -> list[Phrase]:
    """Return the open question, unless the last roll's reasons have just asked it."""
    ask, holders = table.ask, table.die_holders
    if ask is None or ask == "election":
        return []
    if ask == "give":
        asked_by_the_roll = table.results and table.results[-1].dice and not table.given
        return [] if asked_by_the_roll else [phrase("ask.give", n=table.sips_to_give)]
    if ask == "race" and table.results and reasons.starts_a_race(table.results[0]):
        return []  # it was said straight after the call
    key = table.whole_drink if ask == "tombstone" and table.whole_drink else ask
    if table.side_game:
        game = SIDE_GAMES[table.side_game]
        if ask == "players":
            return [phrase("ask.rival" if game.picks == "rival" else "ask.die", n=1 + len(holders))]
        key = game.stake
        if holders[0] == holders[1] and (key == "difference" or holders[0] == table.chooser):
            key = "both_dice"
    asked = [phrase("ask." + key, n=table.stakes)]
    if table.max_sips and ask in (
        "recrown",
        "tombstone",
        "ship",
        "side_roll",
    ):  # each has an amount
        asked.append(phrase("event.limit", n=table.max_sips))
    return asked


def action(beat: Beat) -> str:
    """Return what to do next, as the end of a key, since each reader has its own controls."""
    if beat.kind == "choice":
        return beat.preview.action
    if beat.kind in beats.OF_THE_DICE:
        return "rolling" if beat.kind == "tumble" else "watch"
    table = beats.table_of(beat)
    if not table:
        return "reset" if beat.kind == "stopped" else "wait"
    if table.ask in (None, "election", "side_roll"):
        return (
            "again" if table.rolls_again and not table.ask else "roll" if table.begun else "start"
        )
    if isinstance(beat, Idle) and beat.pointer and not beat.pointer.is_walking:
        return "give" if table.ask == "give" else "pick"
    if not table.can_skip:
        return "stop_hat" if table.hat_at_stake else "stop_light"
    if table.hat_at_stake:
        return "pick_or_not"
    return "tell" if table.ask in ("give", "tombstone") else "go_on"
