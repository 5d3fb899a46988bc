"""The routes and tools that clients are written against, and whether today's still serve those clients."""

_NOTES = ("description", "title", "examples", "default")
_FLOORS = ("minimum", "exclusiveMinimum", "minLength", "minItems")
_CEILINGS = ("maximum", "exclusiveMaximum", "maxLength", "maxItems")


def interface_of(server):
    """Each route's and each tool's arguments, as one JSON Schema."""
    person = server.person("interface@otter.test")
    board = person.call("create_board", title="Every plugin is on")["id"]
    for name in server.platform.plugins.switchable:
        person.call("set_plugin", board=board, name=name, enabled=True)
    description, robot = person.http.get("/api/openapi.json").json(), person.connect()
    shared, routes = description["components"]["schemas"], {}
    for path, methods in description["paths"].items():
        for method, entry in methods.items():
            body = entry.get("requestBody", {}).get("content", {}).get("application/json", {}).get("schema", {})
            properties = {each["name"]: each["schema"] for each in entry["parameters"]} | body.get("properties", {})
            required = [each["name"] for each in entry["parameters"] if each.get("required")] + body.get("required", [])
            routes[f"{method.upper()} {path}"] = _bare({"properties": properties, "required": required}, shared)
    tools = {name: _bare(tool.input_schema, {}) for name, tool in robot.mcp(path="/mcp/all").tools().items()}
    return {"routes": routes, "tools": tools}


def _bare(schema, shared):
    if "$ref" in schema:
        return _bare(shared[schema["$ref"].rpartition("/")[2]], shared)
    bare = {key: value for key, value in schema.items() if key not in _NOTES}
    if "properties" in bare:
        bare["properties"] = {name: _bare(each, shared) for name, each in bare["properties"].items()}
    if "anyOf" in bare:
        bare["anyOf"] = [_bare(each, shared) for each in bare["anyOf"]]
    return bare | {key: _bare(bare[key], shared) for key in ("items",) if key in bare}


def breaks(old, new, place):
    """How `new` refuses something that `old` took."""
    if "anyOf" in old or "anyOf" in new:
        for choice in old.get("anyOf", [old]):
            if all(any(breaks(choice, each, place)) for each in new.get("anyOf", [new])):
                yield f"{place} no longer takes {choice}"
        return
    for key in ("type", "pattern", "format", "const"):
        if key in new and new[key] != old.get(key):
            yield f"{place} has a new {key}"
    if "enum" in new and not ("enum" in old and set(old["enum"]) <= set(new["enum"])):
        yield f"{place} has fewer choices"
    for keys, sign in ((_FLOORS, 1), (_CEILINGS, -1)):
        yield from (
            f"{place} has a tighter {k}" for k in keys if k in new and (k not in old or sign * (new[k] - old[k]) > 0)
        )
    yield from (f"{place} now needs {name}" for name in new.get("required", ()) if name not in old.get("required", ()))
    for name, schema in old.get("properties", {}).items():
        if name in new.get("properties", {}):
            yield from breaks(schema, new["properties"][name], f"{place}: {name}")
        else:
            yield f"{place} has lost {name}"
    if "items" in new:
        yield from breaks(old.get("items", {}), new["items"], f"{place}[]")
