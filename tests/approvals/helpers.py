def waiting(client, tool, /, **arguments):
    """The id of the approval that the call must answer with."""
    response = client.request(tool, **arguments)
    assert response.status_code == 202, response.text
    approval = response.json()["approval"]
    assert (approval["status"], approval["url"].rpartition("/approvals/")[2]) == ("pending", approval["id"])
    return approval["id"]


def accept(person, approval, **more):
    return person.call("answer_approval", id=approval, action="accept", **more)


def question(person, approval):
    return person.call("show_approval", id=approval)["question"]


def titles(person, board):
    return [card["title"] for card in person.call("find_cards", board=board)["cards"]]


def roles(person, board):
    return {each["email"]: each["role"] for each in person.call("list_members", board=board)}
