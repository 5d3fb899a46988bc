"""What each figure means. The page and the API use these same words."""

DEFINITIONS = {
    "finished": (
        "Cards that reached a done list, or were ticked off, in the period. A reopened card counts once, when it was "
        "last finished. Cancelled cards never count."
    ),
    "lead_time_days": (
        "Calendar days from a card's creation until it was finished, for the cards finished in the period."
    ),
    "cycle_time_days": (
        "Calendar days from when a card first entered a started list until it was finished. A card that never entered"
        " one has no cycle time."
    ),
    "percentiles": ("The 85th percentile is the shortest time within which at least 85% of the cards were finished."),
    "throughput": ("Weeks run from Monday to Sunday, and the period may cut the first and the last one short."),
    "cumulative_flow": (
        "How many cards stood in each list at the end of each day. Finished cards stay in the lowest band. A band "
        "that widens is where work piles up."
    ),
    "time_in_lists": (
        "The mean days that the cards finished in the period had spent in each list, over all their visits, among the"
        " cards that were ever there."
    ),
    "ageing": (
        "Open cards in started lists, by the days since each was first started, against the period's cycle times."
    ),
    "load": (
        "Each person's open cards, those of them in started lists, and their cards finished in the period. A card "
        "counts for everyone who is assigned to it now."
    ),
    "burn_up": (
        "At the end of each day: how many of today's cards had been added, and how many of them were finished. "
        "Cancelled cards are left out."
    ),
}
