"""The core's operations on boards, lists, cards, labels, members, search and history."""
