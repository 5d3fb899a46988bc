"""The OAuth endpoints."""

from flask import Flask, Response, jsonify

from otter_platform.kernel.platform import Platform


def install(app: Flask, platform: Platform) -> None:
    @app.get("/.well-known/oauth-protected-resource")
    @app.get("/.well-known/oauth-protected-resource/mcp")
    def protected_resource() -> Response:
        resource = f"{platform.settings.base_url}/mcp"
        return jsonify({"resource": resource, "resource_name": "Otter Boards", "bearer_methods_supported": ["header"]})
