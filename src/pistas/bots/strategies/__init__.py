"""How a bot plays each game: a file or a folder for each, and a line in `STRATEGIES`."""

from msgspec import Struct

from pistas.bots.brain import BotView
from pistas.bots.llm.question import Question
from pistas.bots.strategies import breadcrumbs, indicios
from pistas.bots.strategies.remarks import reaction, reason
from pistas.bots.strategies.strategy import Strategy
from pistas.games.moves import Move
from pistas.table.cast import Reason

STRATEGIES: dict[str, Strategy] = {
    "breadcrumbs": breadcrumbs.STRATEGY,
    "indicios": indicios.STRATEGY,
}
# In a game with no strategy a bot makes no move, and the clock or the other players pass it by.
_IDLE = Strategy(lambda view, reply: None)


def choose(view: BotView, reply: Struct | None = None) -> Move | None:
    return reaction(view) if "react" in view.you.can else _strategy_for(view).choose(view, reply)


def explain(view: BotView, move: Move) -> Reason | None:
    return reason(view, move, _strategy_for(view).card_size(view))


def question(view: BotView) -> Question[Struct] | None:
    return _strategy_for(view).question(view)


def _strategy_for(view: BotView) -> Strategy:
    return STRATEGIES.get(str(view.game.__struct_config__.tag), _IDLE)
