"""Players who use HTTP alone can only fall silent."""


async def test_a_table_on_http_pauses_when_all_drop_and_keeps_its_time(any_node):
    ana, _ = await any_node.api.table("indicios", 2, clock=20)
    await any_node.wait(4)
    await ana.look()
    for _ in range(10):
        await any_node.wait(5)
    update = await ana.look()
    assert (update["table"]["phase"], update["table"]["deadline"] - update["now"]) == ("guess", 16_000)


async def test_the_clock_runs_out_on_a_client_that_asks_only_now_and_then(node):
    ana, _ = await node.api.table("indicios", 2, clock=28)
    for _ in range(3):
        await node.wait(10)
        table = await ana.table()
    assert table["reveal"]["outcome"] == "timeout"
