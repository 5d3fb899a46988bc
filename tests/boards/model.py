"""A board as plain Python lists. Each method picks a change at random, makes it here, and gives the call for it."""

from dataclasses import dataclass, field
from itertools import count

LABELS = ["red", "green", "blue"]
DAYS = [None, "2001-01-01", "2999-01-01"]
OK = True


@dataclass(eq=False)
class Card:
    number: int
    title: str
    labels: list
    due_date: str | None
    assignees: list = field(default_factory=list)
    ticked: bool = False
    archived: bool = False


@dataclass(eq=False)
class Column:
    name: str
    done: bool = False
    archived: bool = False
    cards: list = field(default_factory=list)


class Model:
    def __init__(self, random, people):
        self.random = random
        self.people = people
        self.columns = [Column("To do"), Column("Doing"), Column("Done", done=True)]
        self.numbers = count(1)
        self.names = (f"name {number}" for number in count())

    def step(self):
        """The operation's name, its arguments, and whether it should succeed."""
        weights = {self.add_card: 6, self.add_list: 0.5, self.edit_list: 1, self.move_list: 1, self.toggle_list: 1}
        if any(column.cards for column in self.columns):
            weights |= {self.move_card: 8, self.edit_card: 4, self.tick: 2, self.toggle_card: 3, self.erase_card: 0.5}
        return self.random.choices(list(weights), list(weights.values()))[0]()

    def shown(self):
        return [
            (column.name, column.done, [_listed(card, column) for card in column.cards if not card.archived])
            for column in self.columns
            if not column.archived
        ]

    def archived_numbers(self):
        return [card.number for column in self.columns for card in column.cards if card.archived or column.archived]

    def add_card(self):
        column = self.random.choice(self.columns)
        fields = {"title": next(self.names), "labels": self._some(LABELS), "due_date": self.random.choice(DAYS)}
        place = self._place(column)
        if not column.archived:
            column.cards.insert(_index(column.cards, place), Card(next(self.numbers), **fields))
        return "add_card", {"list_name": column.name, **fields, **place}, not column.archived

    def move_card(self):
        source, card = self._card()
        target = self.random.choice([source, *self.columns])
        place = self._place(target) or {"top": self.random.random() < 0.5}
        allowed = not (card.archived or source.archived or target.archived)
        if allowed and card.number not in (place.get("before"), place.get("after")):
            order = [each for each in target.cards if each is not card]
            order.insert(_index(order, place), card)
            if _unarchived(order) != _unarchived(target.cards):
                source.cards.remove(card)
                target.cards = order
        return "move_card", {"card": card.number, "list_name": target.name, **place}, allowed

    def edit_card(self):
        _, card = self._card()
        values = {"title": next(self.names), "due_date": self.random.choice(DAYS)}
        values |= {"labels": self._some(LABELS), "assignees": self._some(self.people)}
        sent = dict(self._some(list(values.items())))
        vars(card).update(sent)
        return "edit_card", {"card": card.number, **sent}, OK

    def tick(self):
        column, card = self._card()
        done = self.random.random() < 0.5
        if not column.done:
            card.ticked = done
        return "edit_card", {"card": card.number, "done": done}, done or not column.done

    def toggle_card(self):
        column, card = self._card()
        name = "restore_card" if card.archived else "archive_card"
        if not column.archived:
            card.archived = not card.archived
        return name, {"card": card.number}, not column.archived

    def erase_card(self):
        column, card = self._card()
        column.cards.remove(card)
        return "erase_card", {"card": card.number}, OK

    def add_list(self):
        self.columns.append(Column(next(self.names)))
        return "add_list", {"name": self.columns[-1].name}, OK

    def edit_list(self):
        column = self.random.choice(self.columns)
        old, column.name, column.done = column.name, next(self.names), self.random.random() < 0.3
        return "edit_list", {"list_name": old, "name": column.name, "done": column.done}, OK

    def move_list(self):
        column = self.columns.pop(self.random.randrange(len(self.columns)))
        before = self.random.choice([None, *self.columns])
        self.columns.insert(self.columns.index(before) if before else len(self.columns), column)
        return "move_list", {"list_name": column.name, "before": before and before.name}, OK

    def toggle_list(self):
        column = self.random.choice([each for each in self.columns if each.archived] or self.columns)
        column.archived = not column.archived
        return "archive_list" if column.archived else "restore_list", {"list_name": column.name}, OK

    def _card(self):
        return self.random.choice([(column, card) for column in self.columns for card in column.cards])

    def _place(self, column):
        side = self.random.choice(["before", "after", None])
        return {side: self.random.choice(column.cards).number} if side and column.cards else {}

    def _some(self, items):
        return self.random.sample(items, self.random.randint(0, len(items)))


def _index(cards, place):
    numbers = [card.number for card in cards]
    if "before" in place:
        return numbers.index(place["before"])
    if "after" in place:
        return numbers.index(place["after"]) + 1
    return 0 if place.get("top") else len(cards)


def _unarchived(cards):
    return [card for card in cards if not card.archived]


def _listed(card, column):
    done = card.ticked or column.done
    fields = {name: getattr(card, name) for name in ("number", "title", "labels", "due_date", "assignees")}
    fields |= {"done": done, "overdue": card.due_date == DAYS[1] and not done}
    return {name: value for name, value in fields.items() if value}
