"""What is on the sample board: a small team, a week or two before it launches a website."""

from dataclasses import dataclass

TITLE = "Sample: website launch"
OWNER = "you"
# No mail can reach a .invalid address, so nobody can prove that one is theirs.
PEOPLE = {role: f"{role}@sample.invalid" for role in ("designer", "engineer", "writer")}
LABELS = {"design": "purple", "content": "blue", "engineering": "teal", "bug": "red", "launch": "orange"}
ASSISTANT = "Sample assistant"
FIRST_LISTS = ("Triage", "Backlog", "To do")  # where cards are added; they are moved to the others

_TOUR = """\
This board and its three sample people are here to be played with.

- **Drag** a card to another list, or type a new one under a list.
- Press `/` and type `label:` to **filter**, or press **Overdue**.
- Press `Ctrl+K` (`⌘K`) for **every command**, and `?` for the keys.
- Filter by `priority:>=high OR label:bug`, and save that under **Display**.
- Open **Table**, sort it by a heading, and change a cell.
- Under **Views**, drag a card in **Lanes**, stretch a bar in the **Timeline**, and plan the next of the **Cycles**.
- Open #17 in **Triage**, and **merge** it into #8, which it repeats. #18 is split into **sub-cards**.
- Open **Assistants**: one made the latest changes, and you can **undo** them all at once.
- Open the board in a second window, and watch a change arrive.

When you have seen enough, delete the board in **Settings**.
"""


@dataclass(frozen=True)
class Sample:
    title: str
    list_name: str
    assignees: tuple[str, ...] = ()  # the first also adds it
    labels: tuple[str, ...] = ()
    due_in: int | None = None  # days from today
    description: str = ""


# Plugins know these cards by their keys, so a key stays once it is released.
CARDS = {
    "tour": Sample("Start here: a tour in one minute", "To do", (OWNER,), (), 0, _TOUR),
    "launch": Sample(
        "Put the new site live",
        "To do",
        (OWNER, "engineer"),
        ("launch",),
        9,
        "Switch over in the morning, while everyone is around. Keep the old site for a week, in case we must go back.",
    ),
    "announcement": Sample(
        "Write the launch announcement",
        "To do",
        ("writer",),
        ("content", "launch"),
        5,
        "One post for the blog, and a shorter version for the newsletter. Lead with the new **prices**.",
    ),
    "redirects": Sample("Redirect the old addresses", "To do", ("engineer",), ("engineering",), 6),
    "images": Sample("Compress the images on the home page", "To do"),
    "footer": Sample("Footer links are cut off on small phones", "To do"),
    "pricing": Sample(
        "Design the pricing page",
        "Doing",
        ("designer",),
        ("design",),
        1,
        "Three plans side by side, and one under another on a phone.\n\n"
        "| Plan | For |\n|---|---|\n| Free | One person |\n| Team | Up to 20 |\n| Company | Everyone else |",
    ),
    "signup": Sample(
        "Sign-up form rejects addresses with a plus",
        "Doing",
        ("engineer",),
        ("bug", "engineering"),
        -1,
        "1. Open the sign-up form.\n2. Enter `name+news@example.com`.\n3. It says that the address is not valid.",
    ),
    "quotes": Sample("Collect three quotes from customers", "Doing", ("writer",), ("content",), 3),
    "privacy": Sample("Approve the privacy notice", "Review", (OWNER,), ("content",), -2),
    "navigation": Sample("Check the menu with a keyboard alone", "Review", ("designer", OWNER), ("design",), 2),
    "sitemap": Sample("Agree on the site map", "Done", (OWNER,), ("design",), -9),
    "staging": Sample("Set up a staging server", "Done", ("engineer",), ("engineering",), -6),
    "palette": Sample("Choose colours and type", "Done", ("designer",), ("design",), -4),
    "video": Sample("Film a video for the home page", "To do", ("writer",), ("content",), None, "Not for this launch."),
    "slow": Sample("The home page takes six seconds on a train", "Triage", (), ("bug",)),
    "plus": Sample(
        "Cannot register with a + in my email", "Triage", (), ("bug",), None, "From a customer. The same as #8?"
    ),
    "pages": Sample("Finish the public pages", "Doing", ("designer",), ("launch",), 7),
    "translate": Sample("Translate the site into German", "Backlog", ("writer",), ("content",)),
    "feed": Sample("Give the blog a feed", "Backlog", (), ("engineering",)),
    "chat": Sample("Add a chat bubble to every page", "Cancelled", ("engineer",), (), None, "Nobody would answer it."),
}
ARCHIVED = "video"
