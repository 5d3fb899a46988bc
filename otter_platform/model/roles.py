"""Who may run an operation."""

from enum import StrEnum
from typing import Final, Literal


class Role(StrEnum):
    VIEWER = "viewer"
    MEMBER = "member"
    OWNER = "owner"
    # These two are for operations that have no board.
    ANYONE = "anyone"
    ADMIN = "admin"

    def covers(self, needed: "Role") -> bool:
        return BOARD_ROLES.index(self) >= BOARD_ROLES.index(needed)


VIEWER: Final = Role.VIEWER
MEMBER: Final = Role.MEMBER
OWNER: Final = Role.OWNER
ANYONE: Final = Role.ANYONE
ADMIN: Final = Role.ADMIN

BOARD_ROLES: Final = (VIEWER, MEMBER, OWNER)
RoleName = Literal["viewer", "member", "owner"]
