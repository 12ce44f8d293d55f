"""JSON Schemas of a course's YAML files, for editors."""

import json
from typing import Any

import msgspec

from graders.spec.model import Hidden, Outline, Spec

SCHEMAS = {"course": Outline, "exercise": Spec, "hidden": Hidden}


def schema(name: str) -> dict[str, Any]:
    return msgspec.json.schema(SCHEMAS[name])


def as_json(name: str) -> str:
    return json.dumps(schema(name), indent=1) + "\n"
