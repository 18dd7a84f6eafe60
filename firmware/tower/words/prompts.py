"""Phrases for a beat: what has happened, what is being asked, and what to do next."""

from collections.abc import Iterator

from threeman.side_games import RIVAL, SIDE_GAMES
from tower.story import beats
from tower.story.beats import Beat, Result, Table
from tower.words import reasons
from tower.words.catalogue import Phrase
from tower.words.reasons import Reason, phrase, reason

_PASSING = (beats.UNDO, beats.FUMBLE, beats.ELECTION)  # each has an event of its own name


def story(beat: Beat) -> Iterator[Reason]:
    """The reasons, which stay until the next roll. None come before the ring tells them."""
    if beat.kind in _PASSING:
        yield reason("event." + beat.kind)
    elif tells_all(beat):
        yield from headline(beat.table)
        yield from reasons_for(beat.table, beat.table.results, beat.table.given)


def reasons_for(table: Table, told: list[Result], given: list[int]) -> Iterator[Reason]:
    """For some of a roll's results, and its open hand-out. Totals are over all of them."""
    is_run = any(result.asked == "race" for result in table.results)
    for result in told:
        if result.asked == "give":
            yield from reasons.handed_out(result.sips, table.names)
        elif result is table.results[0] or (result.record["why"] and result.asked != "players"):
            for said in reasons.of(result, table):
                if not (is_run and said.rule == "ask.race"):  # its loser is about to be named
                    yield said
    yield from reasons.handed_out(given, table.names)
    if not given and any(any(result.sips) for result in told):
        yield from reasons.totals(table.results)
    if told is table.results:
        yield from reasons.standing(table)


def headline(table: Table) -> Iterator[Reason]:
    news = table.headline
    if news == "resumed":
        yield reason("status.resumed")
    if news in ("new", "resumed", "rules"):
        yield reason("set." + table.rule_set)
        yield reason("status.seats", n=table.seats)
    elif news and news != "undone":
        yield reason("fault." + news)
    if table.detail:
        yield detail_of(table)
    if news == "resumed":
        yield reason("status.roller", [table.roller], table.names)
    if news == "resumed" and table.three_men:
        yield reason("status.hat", table.three_men, table.names)
    if news == "resumed":
        yield reason("status.afresh")


def detail_of(table: Table) -> Reason:
    """What was undone, or dropped."""
    if table.headline == "undone":
        return reason("event.undone", what=phrase("deed." + table.detail))
    if table.detail in ("players", "side_roll"):
        return reason("event.dropped_game")
    return reason("event.dropped_give" if table.detail == "give" else "event.dropped")


def situation(beat: Beat) -> list[Phrase]:
    if beat.fault or beat.kind == beats.STOPPED:
        return [phrase("fault." + beat.fault if beat.fault else "status.stopped")]
    if beat.choice:
        return list(beat.choice.says)
    return question(beat.table) if tells_all(beat) else []


def question(table: Table) -> list[Phrase]:
    ask, game, players = table.ask, table.side_game, table.players
    if ask == "give":
        asked_by_the_roll = table.results and table.results[-1].dice and not table.given
        return [] if asked_by_the_roll else [phrase("ask.give", n=table.give)]
    if ask == "race" and table.results and reasons.starts_a_race(table.results[0]):
        return []  # it was said straight after the call
    if ask == "players":
        is_rival = SIDE_GAMES[game].picks == RIVAL
        return [phrase("ask.rival" if is_rival else "ask.die", n=1 + len(players))]
    if ask == "side_roll":
        game = SIDE_GAMES[game].stake
        if players[0] == players[1] and (game == "difference" or players[0] == table.chooser):
            game = "both_dice"
    if ask == "tombstone":
        game = table.handing
    if ask in (None, "election"):
        return []
    asked = [phrase("ask." + (game or ask), n=table.stakes)]
    if table.most and ask in ("recrown", "tombstone", "ship", "side_roll"):  # they name an amount
        asked.append(phrase("event.limit", n=table.most))
    return asked


def action(beat: Beat) -> str:
    """What to do next. It is the end of a key, since each reader has its own controls."""
    table, pointer = beat.table, beat.pointer
    if beat.kind == beats.CHOICE:
        return str(beat.choice.action)
    if beat.kind in beats.OF_THE_DICE:
        return "rolling" if beat.kind == beats.TUMBLE else "watch"
    if not table:
        return "reset" if beat.kind == beats.STOPPED else "wait"
    if table.ask in (None, "election", "side_roll"):
        return "again" if table.again and not table.ask else "roll" if table.begun else "start"
    if pointer and not pointer.walking:
        return "give" if table.ask == "give" else "pick"
    if not table.can_skip:
        return "stop_hat" if table.hat_at_stake else "stop_light"
    if table.hat_at_stake:
        return "pick_or_not"
    return "tell" if table.ask in ("give", "tombstone") else "go_on"


def tells_all(beat: Beat) -> bool:
    """Whether the ring has come to what the words give away."""
    return bool(beat.table) and not (beat.choice or beat.kind in _PASSING + (beats.DICE,))
