"""What the inbox says of agents, and the buttons with which a question is answered there."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from otter_platform.api import Context, Event, is_agent_address
from otter_plugins.agents.model import plugin
from otter_plugins.agents.people import one_line
from otter_plugins.agents.questions import open_questions


@plugin.hook(events=["agents.asked", "agents.held", "agents.stalled", "agents.handed_over"], optionalhook=True)
def notifications_for_event(event: Event) -> Iterator[dict[str, Any]]:
    after = event.after
    if event.type == "agents.stalled":
        yield {"kind": "stalled", "to": after["to"], "text": f"{after['agent']} has gone silent on a card"}
    elif event.type != "agents.handed_over":
        yield {"kind": "question", "to": [after["to"]], "text": _asks(after["from"], after["question"]), "own": True}
    elif (after["was_assigned"] or after["to"] == event.who) and not is_agent_address(after["to"]):
        # Anyone else is told by being assigned.
        text = one_line(f"{after['from']} handed a card over to you")
        yield {"kind": "handed_over", "to": [after["to"]], "text": text, "own": True}


@plugin.hook(optionalhook=True)
def notifications_buttons(ctx: Context, entries: Sequence[Mapping[str, Any]]) -> dict[str, list[dict[str, Any]]]:
    # An entry that gathers the same question about several cards gets no buttons: each is answered on its card.
    single = [each for each in entries if each["kind"] == "question" and len(each["cards"]) == 1]
    by_question = {(each["cards"][0]["id"], each["text"]): each["id"] for each in reversed(single)}
    return {
        entry_id: [
            {"label": option, "operation": "answer_question", "arguments": {"question": question.id, "answer": option}}
            for option in question.options
        ]
        for question in open_questions(ctx, [card_id for card_id, _ in by_question])
        if question.asked == ctx.person.email
        if (entry_id := by_question.get((question.card_id, _asks(question.author, question.text))))
    }


def _asks(asker: str, question: str) -> str:
    return one_line(f"{asker} asks: {question}")
