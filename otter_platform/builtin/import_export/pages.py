"""The page that imports a file. Its script previews, starts and follows the import through the API."""

from flask import Blueprint, Response

from otter_platform.doors.transfers import largest_import_mb
from otter_platform.doors.web.pages import current_platform, page, reading

routes = Blueprint("importing", __name__)


@routes.get("/import")
def import_page() -> Response:
    with reading() as ctx:
        return page(
            "import.html",
            ctx.caller,
            upload_mb=current_platform().settings.max_upload_mb,
            largest_mb=largest_import_mb(current_platform().settings),
        )
