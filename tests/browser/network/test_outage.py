"""The server is up, and its database is not."""

from tests.browser.kit.phones import in_browser

pytestmark = in_browser


async def test_a_guess_made_during_an_outage_says_reconnecting_and_then_counts(still, phones):
    ana, second, _ = await still.api.table()
    await ana.move("clue", text="qzx one")
    ben = await phones.of(second)
    ben.expected += ["status of 503", "WebSocket connection"]
    await ben.sees("qzx one")
    still.db._writer.execute("PRAGMA query_only = ON")
    await ben.send("wrongly", "Guess")
    await ben.sees("Reconnecting")
    still.db._writer.execute("PRAGMA query_only = OFF")
    await ben.sees("Your guess is in: wrongly")
    await ben.sees_no("Reconnecting")
