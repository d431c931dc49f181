"""Finds what a release had that today's code has not. Each function yields one line for a loss."""

from math import inf

LOWER_LIMITS = ("minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties")
UPPER_LIMITS = ("maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties")
DEFAULT_BODY_BYTES = 2**20


def missing(old, new, place=""):
    """Data may gain fields at any depth, and must otherwise be the same."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old:
            if key in new:
                yield from missing(old[key], new[key], f"{place}.{key}")
            else:
                yield f"{place}.{key} is gone"
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from missing(*pair, f"{place}[{index}]")
    elif old != new:
        yield f"{place} was {old!r:.300}, and is {new!r:.300}"


def broken_calls(old, new):
    """For Python names or for commands, as `surface` describes them."""
    for name, was in old.items():
        if name not in new:
            yield f"{name} is gone"
            continue
        rest = {key: value for key, value in was.items() if key != "parameters"}
        yield from missing(rest, new[name], name)
        if "parameters" in was:
            for fault in _parameters(was["parameters"], new[name].get("parameters", [])):
                yield f"{name}: {fault}"


def _parameters(old, new):
    by_place, matched = iter([each for each in new if each["positional"]]), []
    for was in old:
        label = "/".join(was["names"]) or "an argument"
        fitting = (each for each in new if {*was["names"]} <= {*each["names"]})
        now = next(by_place if was["positional"] else fitting, None)
        if now is None or not {*was["names"]} <= {*now["names"]}:
            yield f"{label} is gone, or has moved"
            continue
        matched.append(now)
        if now["required"] > was["required"]:
            yield f"{label} is now required"
        if now.get("takes_value") != was.get("takes_value"):
            yield f"{label} has another form"
        for key in ("default", "repeats", "variable"):
            lost = was.get(key) and was[key] != now[key]
            if lost or (was.get(key) is False and key == "default" and now[key]):
                yield f"{label} has changed its `{key}`"
        yield from _tighter(_given(was), _given(now), label)
    for now in new:
        if now["required"] and now not in matched:
            yield f"{'/'.join(now['names']) or 'an argument'} is new and required"


def _given(parameter):
    return {key: value for key, value in parameter.items() if value is not None}


def _tighter(old, new, place):
    for key in LOWER_LIMITS:
        if new.get(key, -inf) > old.get(key, -inf):
            yield f"{place} has a higher {key}"
    for key in UPPER_LIMITS:
        if new.get(key, inf) < old.get(key, inf):
            yield f"{place} has a lower {key}"
    for key in ("pattern", "format", "multipleOf"):
        if key in new and new[key] != old.get(key):
            yield f"{place} has a new {key}"
    was, now = _values(old), _values(new)
    if now is not None and (was is None or not was <= now):
        yield f"{place} takes fewer values"


def _values(schema):
    return {schema["const"]} if "const" in schema else {*schema.get("enum", ())} or None


class Routes:
    """Compares two OpenAPI documents by structure, so that a component may change its name."""

    def __init__(self, old, new):
        self.old, self.new = old, new
        self._open = set()

    def broken(self):
        for path, operations in self.old["paths"].items():
            for method, was in operations.items():
                place = f"{method.upper()} {path}"
                if now := self.new["paths"].get(path, {}).get(method):
                    yield from (f"{place}: {fault}" for fault in self._operation(was, now))
                else:
                    yield f"{place} is gone"

    def _operation(self, old, new):
        if old["operationId"] != new["operationId"]:
            yield "its operation id has changed"
        limits = [each.get("x-max-body-bytes", DEFAULT_BODY_BYTES) for each in (old, new)]
        if limits[1] < limits[0]:
            yield "it takes a smaller body"
        yield from self._compare(_as_object(old), _as_object(new), "parameters", self._request)
        was, now = old.get("requestBody", {}), new.get("requestBody", {})
        if now.get("required", False) > was.get("required", False):
            yield "its body is now required"
        yield from self._content(was, now, "body", self._request)
        for status, was in old["responses"].items():
            if status in new["responses"]:
                yield from self._content(was, new["responses"][status], status, self._response)
            else:
                yield f"the response {status} is gone"

    def _content(self, old, new, place, check):
        for kind, was in old.get("content", {}).items():
            now = new.get("content", {}).get(kind)
            if now is None:
                yield f"{place} is no longer {kind}"
            else:
                yield from self._compare(was.get("schema", {}), now.get("schema", {}), place, check)

    def _compare(self, old, new, place, check):
        """Every form that was taken is still taken, and every form that is given was given."""
        pair = (id(old), id(new))
        if pair in self._open:  # A tree's schema holds itself.
            return []
        self._open.add(pair)
        olds, news = _forms(old, self.old), _forms(new, self.new)
        table = [[list(check(was, now, place)) for now in news] for was in olds]
        self._open.remove(pair)
        rows = table if check == self._request else zip(*table, strict=True)
        faults = [fault for row in rows for fault in min(row, key=_distance)]
        if check == self._request and old.get("default") not in (None, new.get("default")):
            faults.append(f"{place} has another default")
        return faults

    def _request(self, old, new, place):
        if "type" in new and not _is_a(old.get("type"), new["type"]):
            yield f"{place} has another type"
            return
        yield from _tighter(old, new, place)
        if new.get("additionalProperties") is False and old.get("additionalProperties", True):
            yield f"{place} refuses unknown fields"
        for name in {*new.get("required", ())} - {*old.get("required", ())}:
            yield f"{place}.{name} is now required"
        yield from self._parts(old, new, place, self._request)

    def _response(self, old, new, place):
        if "type" in old and not _is_a(new.get("type"), old["type"]):
            yield f"{place} has another type"
            return
        if _values(new) and not (_values(old) or set()) <= _values(new):
            yield f"{place} has lost a value"
        for name in {*old.get("required", ())} - {*new.get("required", ())}:
            yield f"{place}.{name} may now be left out"
        yield from self._parts(old, new, place, self._response)

    def _parts(self, old, new, place, check):
        for name, was in old.get("properties", {}).items():
            if name in new.get("properties", {}):
                yield from self._compare(was, new["properties"][name], f"{place}.{name}", check)
            else:
                yield f"{place}.{name} is gone"
        for key in ("items", "additionalProperties", "propertyNames"):
            pair = [each[key] if isinstance(each.get(key), dict) else {} for each in (old, new)]
            if any(pair):
                yield from self._compare(*pair, f"{place}[]", check)


def _as_object(operation):
    named = {f"{each['in']}.{each['name']}": each for each in operation.get("parameters", ())}
    return {
        "properties": {name: each["schema"] for name, each in named.items()},
        "required": [name for name, each in named.items() if each.get("required")],
    }


def _forms(schema, document):
    """The alternatives that a schema allows, with references followed."""
    if "$ref" in schema:
        name = schema["$ref"].rpartition("/")[2]
        return _forms(document["components"]["schemas"][name], document)
    choices = schema.get("anyOf") or schema.get("oneOf")
    return [form for each in choices for form in _forms(each, document)] if choices else [schema]


def _is_a(narrow, wide):
    return narrow == wide or (narrow, wide) == ("integer", "number")


def _distance(faults):
    """Of several alternatives, the one of the same type explains a loss best."""
    return any(fault.endswith("another type") for fault in faults), len(faults)
