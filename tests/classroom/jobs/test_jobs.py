import os

import pytest

from classroom.jobs import service
from classroom.jobs.runner import Runner
from classroom.processes import Child, ChildDiedError
from tests.support import chores
from tests.support.servers import wait_until


def test_requests_merge_while_waiting_and_one_during_the_run_is_not_lost(db):
    for number in (1, 2):
        service.enqueue(db, chores.write_priority, key="k", path=number)
    db.commit()
    assert service.take().arguments == {"path": 2}
    service.enqueue(db, chores.write_priority, key="k", path=3)
    db.commit()
    service.finish("k", None)
    assert service.take().arguments == {"path": 3}
    assert service.take().arguments == {"path": 3}, "a job that a restart interrupted is taken again"
    service.finish("k", None)
    assert service.take() is None


def test_jobs_run_at_low_priority_and_each_fails_alone(db, tmp_path):
    service.enqueue(db, chores.crash, key="crash")
    service.enqueue(db, chores.refuse, key="refuse")
    service.enqueue(db, chores.write_priority, key="work", path=str(tmp_path / "priority"))
    db.commit()
    runner = Runner()
    runner.start()
    try:
        wait_until(lambda: service.status(db, "work").state == "done")
    finally:
        runner.stop()
    assert int((tmp_path / "priority").read_text()) == (19 if os.name == "posix" else 0x40)
    assert "unexpectedly" in service.status(db, "crash").error
    assert service.status(db, "refuse").error == "Too few ratings."


def test_a_child_that_hangs_is_killed():
    child = Child("test")
    with pytest.raises(ChildDiedError):
        child.call(chores.hang, timeout_s=0.5)
    assert not child.alive
