"""Schemathesis sends every route what its schema allows and what it forbids. No answer may be a server error."""

import pytest
import schemathesis
from fastapi import FastAPI
from fastapi.routing import iter_route_contexts
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from sqlalchemy import select

from classroom.attempts.tables import Attempt
from tests.support.builders import unique
from tests.support.school import furnish

EXAMPLES = 6
# The first would end the login. The second rightly answers 503 where nothing scores.
_LEFT_OUT = {"POST /logout", "GET /healthz"}


def operations(app):
    """Those of every route, the pages that /openapi.json leaves out included."""
    whole = FastAPI()
    for route in iter_route_contexts(app.routes):
        if route.methods and route.path != app.openapi_url:
            whole.add_api_route(route.path, route.endpoint, methods=route.methods)
    found = [each.ok() for each in schemathesis.openapi.from_dict(whole.openapi()).get_all_operations()]
    return [each for each in found if each.label not in _LEFT_OUT]


def with_real_ids(fields, ids):
    """Random ids would hardly ever get past the check of who may."""
    return {name: ids.get(name, value) for name, value in fields.items()} if isinstance(fields, dict) else fields


@pytest.mark.timeout(3600)
def test_no_request_causes_a_server_error(app, db, build, cantonese_clip, score_queued, pytestconfig, monkeypatch):
    monkeypatch.setattr("classroom.attempts.replies.UPLOAD_WAIT_S", 0)
    school = furnish(build, cantonese_clip)
    ids = school.ids | {"class": school.ids["class_id"], "ref": f"item:{school.ids['item_id']}"}
    logins = {name: build.cookies(school.people[name]) for name in ("student", "teacher", "administrator", "visitor")}
    answers = set()
    for operation in operations(app):

        @settings(
            max_examples=EXAMPLES * pytestconfig.getoption("--fuzz"),
            derandomize=True,
            deadline=None,
            database=None,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        )
        @given(operation.as_strategy() | operation.as_strategy(GenerationMode.NEGATIVE), st.integers(0, 3))
        def send(case, made_up):
            ids["upload_id"] = unique()
            if made_up < 3:
                case.path_parameters = with_real_ids(case.path_parameters, ids)
            if made_up < 2:
                case.query, case.body = with_real_ids(case.query, ids), with_real_ids(case.body, ids)
            for cookies in logins.values():
                response = case.call(base_url="http://127.0.0.1", app=app, cookies=cookies, allow_redirects=False)
                case.validate_response(response, checks=[schemathesis.checks.not_a_server_error])
                answers.add((case.operation.label, response.status_code))

        send()
    reached = {label for label, status in answers if status < 300}
    assert len(reached) > 35 and {400, 401, 403, 404, 422} <= {status for _, status in answers}
    score_queued()
    assert set(db.scalars(select(Attempt.state))) == {"done"}
