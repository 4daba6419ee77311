"""The hand-written description lists exactly what the service takes and gives."""

import copy
import json
import urllib.error

import jsonschema
import pytest
import yaml

from conftest import ROOT

SPEC = yaml.safe_load((ROOT / "openapi.yaml").read_text())
OPERATIONS = [
    (path, method, operation)
    for path, item in SPEC["paths"].items()
    for method, operation in item.items()
    if operation["tags"] != ["service"]
]
FAULTY = "growing-tree-9x9-1_newest-9_braid-100_fault-island"


def resolved(node):
    if isinstance(node, list):
        return [resolved(item) for item in node]
    if not isinstance(node, dict):
        return node
    if "$ref" in node:
        _, _, section, name = node["$ref"].split("/")
        return resolved(SPEC["components"][section][name])
    return {key: resolved(value) for key, value in node.items()}


def closed(schema):
    """The schema, made to refuse any field that it does not list."""
    if "allOf" in schema:
        parts = [closed(part) for part in schema["allOf"]]
        fields = {name: field for part in parts for name, field in part["properties"].items()}
        required = [name for part in parts for name in part.get("required", [])]
        return {"type": "object", "properties": fields, "required": required, "additionalProperties": False}
    schema = copy.copy(schema)
    if "properties" in schema:
        schema["properties"] = {name: closed(field) for name, field in schema["properties"].items()}
        schema["additionalProperties"] = False
    if "items" in schema:
        schema["items"] = closed(schema["items"])
    for choice in {"anyOf", "oneOf"} & schema.keys():
        schema[choice] = [closed(option) for option in schema[choice]]
    return schema


def allowed_names(service, url, body):
    with pytest.raises(urllib.error.HTTPError) as refusal:
        service.fetch(url, body)
    problem = json.load(refusal.value)
    assert problem["code"] == "unknown_field"
    return set(problem["detail"].split("allowed: ")[1].split(", ")) - {"none"}


@pytest.mark.parametrize(("path", "method", "operation"), OPERATIONS)
def test_the_parameters_are_those_that_the_route_takes(service, path, method, operation):
    listed = {
        parameter["name"] for parameter in resolved(operation.get("parameters", [])) if parameter["in"] == "query"
    }
    url = path.replace("{id}", FAULTY) + "?nonsense=1"
    # A recipe's fields may come in the query too, and are described once, in the body.
    if path in ["/mazes", "/mazes/batch"] and method == "post":
        listed |= set(closed(resolved(operation["requestBody"])["content"]["application/json"]["schema"])["properties"])
    assert allowed_names(service, url, b"{}" if method == "post" else None) == listed


@pytest.mark.parametrize("path", ["/mazes", "/mazes/batch"])
def test_the_fields_are_those_that_the_route_takes(service, path):
    schema = closed(resolved(SPEC["paths"][path]["post"]["requestBody"])["content"]["application/json"]["schema"])
    assert allowed_names(service, path, {"nonsense": 1}) == set(schema["properties"])


@pytest.mark.parametrize(
    ("path", "query", "body"),
    [
        ("/mazes", "", {"size": 3, "algorithm": "growing-tree", "braid": 5, "fault": "loop"}),
        ("/mazes/{id}", "", None),
        ("/mazes/{id}/path", "", None),
        ("/mazes/{id}/check", "", None),
        ("/mazes/{id}/stats", "?distances=true", None),
        ("/mazes/{id}/cell", "?at=1,1", None),
        ("/mazes/{id}/steps", "", None),
        ("/mazes/{id}/grade", "", b"NNNNNNNNNNSS"),
        ("/check", "", b"39 13\nand\n39 15"),
        ("/path", "", b"47 15"),
        ("/check", "?rows=1", b"Title\n39 15"),
        ("/grade", "", {"maze": "39 13", "path": "0,0 0,1"}),
        ("/grade", "", {"maze": "39 13", "path": " _ _\n|*|*|"}),
        ("/stats", "", b"39 13"),
    ],
)
def test_a_reply_has_the_fields_listed_and_no_others(service, path, query, body):
    operation = SPEC["paths"][path]["post" if body else "get"]
    [success] = [reply for status, reply in resolved(operation["responses"]).items() if status.startswith("2")]
    reply = service.json(path.replace("{id}", FAULTY) + query, body)
    jsonschema.validate(reply, closed(success["content"]["application/json"]["schema"]))
