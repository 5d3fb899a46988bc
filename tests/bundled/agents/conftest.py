import pytest


@pytest.fixture
def add_agent(server, owner, board):
    """Adds an agent, and gives a client with its token. Its `id`, `email` and `token` are the agent's."""

    def add(name, by=owner, on=board):
        made = by.call("add_agent", board=on, name=name)
        client = server.client({"Authorization": f"Bearer {made['token']}"}, made["email"])
        client.id, client.token = made["id"], made["token"]
        return client

    return add


@pytest.fixture
def agent(add_agent):
    return add_agent("Builder")


@pytest.fixture
def task(add, agent):
    """The id of a card that the owner has assigned to the agent."""
    return add("Fix the login", assignee="Builder")


@pytest.fixture
def state(owner):
    return lambda card: (owner.call("show_card", card=card)["agent"] or {}).get("state")
