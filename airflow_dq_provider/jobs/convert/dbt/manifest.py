"""Reads manifest.json, in which dbt has already worked out names and inherited settings."""

import json
import re
from collections import Counter
from functools import cache
from pathlib import Path
from typing import Any

from airflow_dq_provider.errors import ConfigError
from airflow_dq_provider.jobs.convert.conversion import Conversion, Fields, Gap, Table
from airflow_dq_provider.jobs.convert.dbt.model import Freshness, Node, Project, Test, owner_of
from airflow_dq_provider.jobs.convert.dbt.untested import EPHEMERAL, UNIT_TEST, constraint_gaps
from airflow_dq_provider.jobs.convert.shapes import words
from airflow_dq_provider.jobs.convert.sql_text import identifier
from airflow_dq_provider.jobs.yaml_files import decoded

MOST_MANIFEST_BYTES = 500 * 1024 * 1024
_TABLES = ("model", "seed", "snapshot", "source")
#: Jinja whose result is that of the moment of compiling.
_MOMENTARY = re.compile(
    r"run_query|statement\s*\(|get_columns_in_relation|get_relation\b|run_started_at|modules\.datetime|invocation_id"
)
_PART = re.compile(r'"(?:[^"]|"")+"|`[^`]+`|[^.]+')


def read_manifest(path: Path, project: Project, conversion: Conversion) -> None:
    document = _load(path)
    try:
        _Manifest(path, document, project, conversion).read()
    except (LookupError, TypeError, AttributeError) as error:
        raise ConfigError(f"{path} is not a manifest as dbt writes it ({type(error).__name__}: {error}).") from None


def _load(path: Path) -> Fields:
    try:
        if path.stat().st_size > MOST_MANIFEST_BYTES:
            raise ConfigError(f"{path} is larger than the limit of 500 MB.")
        document = json.loads(decoded(path.read_bytes()))
    except OSError as error:
        raise ConfigError(f"Cannot read {path}: {error.strerror}.") from None
    except (ValueError, RecursionError) as error:
        raise ConfigError(f"{path} is not valid JSON: {error}.") from None
    metadata = document.get("metadata") if isinstance(document, dict) else None
    if not isinstance(metadata, dict) or "/manifest/" not in str(metadata.get("dbt_schema_version")):
        raise ConfigError(f"{path} is not dbt's manifest.json, which `dbt compile` writes into target/.")
    return dict(document)


class _Manifest:
    def __init__(self, path: Path, document: Fields, project: Project, conversion: Conversion) -> None:
        self.path, self.document, self.project, self.conversion = path, document, project, conversion
        self.entries: Fields = {**document["nodes"], **document.get("sources", {})}
        tables = [entry for entry in self.entries.values() if entry["resource_type"] in _TABLES]
        built = [entry for entry in tables if entry["resource_type"] != "source"] or tables
        self.database = next(iter(Counter(entry.get("database") for entry in built).most_common(1)), [None])[0]
        self.nodes: dict[str, Node] = {}
        self.is_momentary = cache(self._is_momentary)

    def read(self) -> None:
        self.project.adapter = self.project.adapter or self.document["metadata"].get("adapter_type")
        for key, entry in self.entries.items():
            if entry["resource_type"] in _TABLES:
                self.nodes[key] = self._node(entry)
                self._register(entry, self.nodes[key])
        disabled = [entry for versions in (self.document.get("disabled") or {}).values() for entry in versions]
        for entry in (*self.entries.values(), *disabled):
            if entry["resource_type"] == "test":
                self.project.tests.append(self._test(entry))
        for entry in (self.document.get("unit_tests") or {}).values():
            self.conversion.gaps.append(Gap(self._place(entry), entry["name"], UNIT_TEST))

    def _place(self, entry: Fields) -> str:
        return str(entry.get("original_file_path") or self.path)

    def _node(self, entry: Fields) -> Node:
        config = entry.get("config") or {}
        group = (self.document.get("groups") or {}).get(f"group.{entry.get('package_name')}.{entry.get('group')}", {})
        owner = owner_of(config, entry, {"meta": entry.get("source_meta")}, {"meta": group})
        table = Table(self._name(entry), owner, words(entry.get("tags"), config.get("tags")))
        return Node(table, obstacle=EPHEMERAL if config.get("materialized") == "ephemeral" else None)

    def _name(self, entry: Fields) -> str:
        if relation := entry.get("relation_name"):
            # In lower case, quotes change nothing where dbt writes them by default.
            parts = [
                identifier(part[1:-1]) if re.fullmatch(r'"[a-z_][a-z0-9_]*"', part) else part
                for part in _PART.findall(relation)
            ]
        else:
            names = (
                entry.get("database"),
                entry["schema"],
                entry.get("identifier") or entry.get("alias") or entry["name"],
            )
            parts = [identifier(name, mark=self.project.quote_mark) for name in names if name]
        return ".".join(parts[-2:] if entry.get("database") == self.database else parts)

    def _register(self, entry: Fields, node: Node) -> None:
        name, place = entry["name"], self._place(entry)
        if entry["resource_type"] == "source":
            self.project.sources[entry["source_name"], name] = node
            loaded_at = entry.get("loaded_at_field"), entry.get("loaded_at_query")
            label = f"source_freshness_{entry['source_name']}_{name}"
            self.project.freshness.append(Freshness(place, label, node, entry.get("freshness") or {}, *loaded_at))
            return
        version = entry.get("version")
        for key in words(version, "" if version == entry.get("latest_version") else None):
            if (other := self.project.models.get((name, key))) and other.table.name != node.table.name:
                node = Node(node.table, obstacle=f"Several packages have a model named {name}.")
            self.project.models[name, key] = node
        self.conversion.gaps += constraint_gaps(place, entry, (entry.get("columns") or {}).values())

    def _test(self, entry: Fields) -> Test:
        generic, needs = entry.get("test_metadata") or {}, entry.get("depends_on") or {}
        arguments = dict(generic.get("kwargs") or {})
        model = str(arguments.pop("model", ""))
        macros = needs.get("macros") or []
        code = entry.get("raw_code") or entry.get("raw_sql") or ""
        is_momentary = _MOMENTARY.search(code + str(arguments)) or any(map(self.is_momentary, macros))
        own = f"macro.{entry.get('package_name')}.test_{generic.get('name')}"
        is_own = own in macros and not generic.get("namespace")
        return Test(
            self._place(entry),
            entry["name"],
            self._tested(entry.get("attached_node"), model, needs.get("nodes") or []),
            ".".join(words(generic.get("namespace"), generic["name"])) if generic else None,
            arguments,
            {**entry["config"], "tags": words(entry.get("tags"), entry["config"].get("tags"))},
            entry.get("description"),
            code=None if generic else code,
            compiled=None if is_momentary else entry.get("compiled_code") or entry.get("compiled_sql"),
            obstacle="The project defines this test itself." if is_own else None,
        )

    def _tested(self, attached: Any, model: str, needed: list[str]) -> Node | None:
        if attached:
            return self.nodes.get(attached)
        if named := re.search(r"(ref|source)\('([^']*)'(?:, '([^']*)')?", model):
            known = self.project.models if named[1] == "ref" else self.project.sources
            return known.get((named[2], named[3] or ""))
        candidates = [self.nodes[key] for key in needed if key in self.nodes]
        return min(candidates, key=lambda node: bool(node.obstacle), default=None)

    def _is_momentary(self, macro: str) -> bool:
        seen, waiting = set(), [macro]
        while waiting:
            if (key := waiting.pop()) not in seen:
                seen.add(key)
                entry = self.document.get("macros", {}).get(key, {})
                if _MOMENTARY.search(entry.get("macro_sql", "")):
                    return True
                waiting += entry.get("depends_on", {}).get("macros", [])
        return False
