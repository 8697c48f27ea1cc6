from jsonschema import Draft202012Validator
from openapi_spec_validator import OpenAPIV31SpecValidator

from tests.kit.api import play_out


async def test_the_served_description_is_valid_and_true_of_real_answers(api):
    spec = await api.request("GET", "/openapi.json")
    OpenAPIV31SpecValidator(spec).validate()

    def check(path, answer):
        schema = spec["paths"][path]["get"]["responses"]["200"]["content"]["application/json"]["schema"]
        Draft202012Validator({**schema, "components": spec["components"]}).validate(answer)

    check("/server", await api.request("GET", "/server"))
    for game in ("breadcrumbs", "indicios"):
        players = await api.table(game)
        check("/tables/{code}", await players[0].look())
        await play_out(players, rounds=1)
        check("/tables/{code}", await players[1].look())
