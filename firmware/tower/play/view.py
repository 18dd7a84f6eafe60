"""The session as plain data, for whatever shows it or asks things of it."""

from tower.play.session import Session
from tower.story.beats import Result, Table


def table_of(
    session: Session, headline: str, detail: str = "", news: Result | None = None
) -> Table:
    game, standing = session.game, session.round
    return Table(
        rule_set=session.rule_set.name,
        begun=session.begun,
        seats=game.seats,
        places=session.people.places,
        names=session.people.names,
        present=game.present,
        roller=game.roller,
        again=game.rolls_again,
        three_men=game.three_men,
        locked=game.state.locked,
        titled=game.state.titled,
        handing=game.state.handing,
        ask=game.ask,
        side_game=game.side_game,
        stakes=game.state.stakes,
        chooser=game.chooser,
        choices=game.choices,
        players=game.players,
        give=game.state.give,
        given=standing.given,
        most=game.rules.options["max_sips"],
        can_skip=game.can_skip,
        rolls_on=game.skip_is_plain and not standing.given,
        hat_at_stake=game.hat_at_stake,
        owed=standing.owed,
        results=standing.results,
        news=news if standing.results and news is standing.results[-1] else None,
        headline=headline,
        detail=detail,
    )
