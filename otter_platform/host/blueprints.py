"""A Flask app for each plugin that has blueprints, so that nothing they register can touch the core's routes."""

from flask import Flask

from otter_platform.host.plugin import Plugin
from otter_platform.model.errors import PluginError


def flask_app_of(plugin: Plugin) -> Flask | None:
    if not plugin.blueprints:
        return None
    app = Flask(plugin.name, static_folder=None, root_path=str(plugin.folder or "."))
    for each in plugin.blueprints:
        if each.max_bytes < 0 or each.per_minute < 1:
            cause = f"its blueprint {each.blueprint.name} would refuse every request"
            raise PluginError(cause, "Give max_bytes of 0 or more, and per_minute of 1 or more")
        app.register_blueprint(each.blueprint, url_prefix=each.prefix + (each.blueprint.url_prefix or ""))
    return app


def public_routes(plugin: Plugin, app: Flask | None) -> list[str]:
    """Such as "POST /plugins/git/<board>/push"."""
    public = {each.blueprint.name for each in plugin.blueprints if each.public}
    return sorted(
        f"{method} {rule}"
        for rule in (app.url_map.iter_rules() if app else ())
        for method in (rule.methods or set()) - {"HEAD", "OPTIONS"}
        if rule.endpoint.partition(".")[0] in public
    )
