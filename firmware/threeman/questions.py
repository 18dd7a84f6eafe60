"""What the table is being asked, and the moves that answer: `roll`, `pick` and `skip`."""

from threeman import hats, side_games, turn
from threeman.records import Ask, Question
from threeman.side_games import SIDE_GAMES
from threeman.state import CHUG, State

HAT_QUESTIONS: tuple[Question, ...] = ("recrown", "successor", "second")
_RECROWN_SIPS = 2
_BEFORE_SIDE_GAMES: tuple[Question, ...] = (
    "election",
    "recrown",
    "race",
    "give",
    "tombstone",
    "ship",
)


def rank(question: Question) -> int:
    """Return a question's place in the order of answering, lowest first."""
    if question in SIDE_GAMES:
        return len(_BEFORE_SIDE_GAMES) + SIDE_GAMES[question].rank
    if question in _BEFORE_SIDE_GAMES:
        return _BEFORE_SIDE_GAMES.index(question)
    return 100 + HAT_QUESTIONS.index(question)


def ask(state: State) -> Ask | None:
    """Return what the table is being asked, if anything."""
    question = state.question()
    if question in SIDE_GAMES:
        return "side_roll" if state.second else "players"
    return question


def choices(state: State) -> list[int]:
    """Return the seats that `pick` may name now."""
    asked = ask(state)
    if asked in (None, "election", "side_roll"):
        return []
    if (question := state.question()) in SIDE_GAMES:
        return side_games.choices(state, question)
    barred = state.hats if asked in HAT_QUESTIONS else []
    if asked == "tombstone":
        barred = [state.roller]
    return [seat for seat in state.present() if seat not in barred]


def can_skip(state: State, asked: Ask | None) -> bool:
    """Whether this question may be left unanswered."""
    if asked == "second":
        return len(state.hats) == 2
    if asked == "race":
        return not state.last_is_crowned
    return asked in ("recrown", "give", "tombstone", "ship")


def dice_wanted(state: State) -> int:
    """Return how many dice `roll` takes now, which is 0 while a pick is awaited."""
    asked = ask(state)
    if asked == "election" and state.options["election"] in ("one_die", "lap"):
        return 1
    return 2 if asked in (None, "election", "side_roll") else 0


def roll(state: State, *dice: int) -> None:
    question = state.question()
    if question is None:
        turn.roll(state, *dice)
    elif question == "election":
        hats.election_roll(state, list(dice))
    elif question in SIDE_GAMES and SIDE_GAMES[question].scores(state, *dice):
        state.close()


def pick(state: State, seat: int, sips: int = 1) -> None:
    question = state.question()
    if question == "give":
        _give(state, seat, sips)
    elif question in SIDE_GAMES:
        side_games.pick(state, question, seat)
    elif question:
        state.close()
        _answer_with_a_seat(state, question, seat)


def skip(state: State) -> None:
    asked = ask(state)
    if asked == "give":
        state.give = 0
    elif asked == "recrown":
        state.drink(asked, "three_man", sorted(state.hats), _RECROWN_SIPS)
    state.close()


def _give(state: State, seat: int, sips: int) -> None:
    state.drink("give", "given", [seat], sips)
    state.give -= sips
    if not state.give:
        state.close()


def _answer_with_a_seat(state: State, asked: Question, seat: int) -> None:
    if asked == "race":
        state.drink(asked, "last", [seat], 1)
        if state.last_is_crowned:
            state.last_is_crowned = False
            hats.crown(state, seat, asked)
    elif asked == "recrown":
        hats.crown(state, seat, asked)
    elif asked == "second":
        if len(state.hats) == 2:
            hats.take_off(state, state.hats[0])
        hats.put_on(state, seat, asked)
    elif asked == "tombstone" and state.handing:
        state.drink("give", "given", [seat], CHUG, state.handing)
    elif asked != "successor":
        state.drink(asked, "loser", [seat], CHUG, "chug")
    elif state.ending:
        hats.move(state, state.roller, seat, asked)
        hats.dice_follow_hat(state, seat)
    else:  # the holder left the table, and the dice stay put
        hats.move(state, 0, seat, asked)
