from otter_platform.testing import conformance

pytest_plugins = ["otter_platform.testing.fixtures"]
test_conformance = conformance("votes")


def test_each_person_has_one_vote(member, assistant, card):
    for voter in (member, member, assistant):
        voter.call("votes__cast", card=card)
    assert assistant.call("show_card", card=card)["votes"] == 2
