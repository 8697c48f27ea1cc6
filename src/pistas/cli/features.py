"""The features that `pistas serve` mounts."""

from pistas.features.accounts.routes import FEATURE as ACCOUNTS
from pistas.features.audience.routes import FEATURE as AUDIENCE
from pistas.features.bots.routes import FEATURE as BOTS
from pistas.features.cards.routes import FEATURE as CARDS
from pistas.features.daily.routes import FEATURE as DAILY
from pistas.features.decks.routes import FEATURE as DECKS
from pistas.features.groups.routes import FEATURE as GROUPS
from pistas.features.matchmaking.routes import FEATURE as MATCHMAKING
from pistas.features.moderation.routes import FEATURE as MODERATION
from pistas.features.notifications.routes import FEATURE as NOTIFICATIONS
from pistas.features.previews.tags import FEATURE as PREVIEWS
from pistas.features.ratings.routes import FEATURE as RATINGS
from pistas.features.replays.routes import FEATURE as REPLAYS
from pistas.features.runs.routes import FEATURE as RUNS
from pistas.features.server.routes import FEATURE as SERVER
from pistas.features.show.routes import FEATURE as SHOW
from pistas.features.tables.routes import FEATURE as TABLES

# A person's rows are changed in this order. Results come before ratings, as they do when a game is rated, or the two
# writes could deadlock.
FEATURES = (
    SERVER,
    TABLES,
    BOTS,
    MATCHMAKING,
    REPLAYS,
    RATINGS,
    SHOW,
    AUDIENCE,
    CARDS,
    DECKS,
    DAILY,
    RUNS,
    MODERATION,
    GROUPS,
    NOTIFICATIONS,
    PREVIEWS,
    ACCOUNTS,
)
