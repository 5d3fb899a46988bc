import pytest

from otter_platform.testing import CallError

ON = [pytest.mark.plugin("agents", "claims", "comments", "notifications")]


def refused(status, words, caller, name, /, **arguments):
    with pytest.raises(CallError, match=words) as error:
        caller.call(name, **arguments)
    assert error.value.status == status


def kinds(caller, **arguments):
    return [each["kind"] for each in caller.call("wait_for_work", **arguments)["work"]]


def inbox(person):
    return [each["text"] for each in person.call("my_notifications")["notifications"]]
