"""Reads a project's own files: its schema.yml files, its singular tests, and the config of its models."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from airflow_dq_provider.jobs.convert.conversion import SCHEMA, Conversion, Fields, Gap, Table, Unconvertible
from airflow_dq_provider.jobs.convert.dbt.declared import declared, default_name
from airflow_dq_provider.jobs.convert.dbt.folder import Folder, layered, read_mapping
from airflow_dq_provider.jobs.convert.dbt.jinja import references, resolved, split_config
from airflow_dq_provider.jobs.convert.dbt.model import Freshness, Node, Project, Test, owner_of
from airflow_dq_provider.jobs.convert.dbt.untested import EPHEMERAL, UNIT_TEST, constraint_gaps
from airflow_dq_provider.jobs.convert.shapes import entries, mapping, place_of, sequence, words
from airflow_dq_provider.jobs.convert.sql_text import identifier
from airflow_dq_provider.jobs.yaml_files import read_text

_BUILT = {"models": (".sql", ".py"), "seeds": (".csv",), "snapshots": (".sql",)}
_NAMING_MACROS = {"generate_schema_name", "generate_alias_name", "generate_database_name"}
_HOLDERS = (*_BUILT, "sources", "tables", "versions", "columns", "tests", "data_tests", "freshness")
_USE_MANIFEST = "Convert manifest.json instead."
#: Settings that may stand beside `config` as well as in it.
_BESIDE_CONFIG = ("meta", "tags", "loaded_at_field", "loaded_at_query", "freshness")


def read_properties(source: Path, project: Project, conversion: Conversion) -> None:
    _Properties(Folder(source), project, conversion).read()


def _settings(path: Path, entry: Fields) -> Fields:
    return layered({key: entry[key] for key in _BESIDE_CONFIG if key in entry}, mapping(path, entry, "config"))


def _misspellings(path: Path, entry: Any) -> Iterator[Gap]:
    """Keys that are nearly one under which tests stand. Their tests would be lost without a word."""
    for key, value in entry.items() if isinstance(entry, dict) else ():
        if key not in (*_HOLDERS, "version") and (near := get_close_matches(str(key).lower(), _HOLDERS, 1, 0.8)):
            yield Gap(place_of(path, entry, key), str(key), f"dbt has no such key. Did you mean {near[0]!r}?")
        elif key in _HOLDERS and not key.endswith("tests") and isinstance(value, list):
            yield from (gap for inner in value for gap in _misspellings(path, inner))


class _Properties:
    def __init__(self, folder: Folder, project: Project, conversion: Conversion) -> None:
        self.folder, self.project, self.conversion = folder, project, conversion
        self.macros = folder.macros()
        self.documents = {path: read_mapping(path) for path in folder.property_files()}
        project.variables = folder.variables() | project.variables
        project.knows_variables, project.target_schema = bool(folder.root), SCHEMA

    def read(self) -> None:
        for path in filter(self.folder.is_wanted, self.documents):
            self.conversion.gaps += _misspellings(path, self.documents[path])
        for kind in _BUILT:
            self._read_built(kind)
        for path, source in self._described("sources"):
            for table in entries(path, source, "tables", "name"):
                self._read_source(path, source, table)
        self._read_singular_tests()
        for path, entry in self._described("unit_tests"):
            if self.folder.is_wanted(path):
                self.conversion.gaps.append(Gap(place_of(path, entry), entry["name"], UNIT_TEST))
        if self.folder.root and any(self.folder.root.glob("dbt_packages/*/models")):
            self.conversion.note("The tests of installed packages are only in manifest.json.")

    def _described(self, key: str) -> Iterator[tuple[Path, Fields]]:
        for path, document in self.documents.items():
            yield from ((path, entry) for entry in entries(path, document, key, "name"))

    def _read_built(self, kind: str) -> None:
        files: dict[str, tuple[Path, str]] = {}
        for path in self.folder.files(kind, *_BUILT[kind]):
            code = "" if kind == "seeds" else read_text(path)
            blocks = re.findall(r"(?s)\{%-?\s*snapshot\s+(\w+)(.*?)endsnapshot", code)
            files |= {name: (path, text) for name, text in blocks or [(path.stem, code)]}
        for name, (path, code) in files.items():
            self.project.models[name, ""] = self._built(kind, name, path, code, {})
        for path, entry in self._described(kind):
            name = entry["name"]
            node = self._built(kind, name, *files.get(name, (path, "")), _settings(path, entry))
            if entry.get("versions"):
                node = Node(node.table, obstacle=f"The model {name} has versions. {_USE_MANIFEST}")
            self.project.models[name, ""] = node
            for holder in (entry, *entries(path, entry, "versions")):
                self._read_tests(path, holder, node, name, is_source=False)
            if self.folder.is_wanted(path):
                columns = entries(path, entry, "columns", "name")
                self.conversion.gaps += constraint_gaps(place_of(path, entry), entry, columns)

    def _built(self, kind: str, name: str, path: Path, code: str, settings: Fields) -> Node:
        try:
            if own := sorted(self.macros & _NAMING_MACROS):
                raise Unconvertible(f"The project names its tables with its own {own[0]}. {_USE_MANIFEST}")
            config = layered(self.folder.config(kind, path, name), settings, split_config(code)[0])
            keys = ("target_database", "database", "target_schema", "schema", "alias", "enabled", "materialized")
            given = resolved({key: config.get(key) for key in keys}, self.project)
            schema = given["target_schema"] or "_".join(words(SCHEMA, given["schema"]))
            parts = {
                "database": given["target_database"] or given["database"],
                "schema": schema,
                "identifier": given["alias"] or name,
            }
            # dbt quotes these by default, which matters where they have capitals.
            quoting = {key: str(part) != str(part).lower() for key, part in parts.items()}
            quoting |= mapping(self.folder.file, self.folder.settings, "quoting")
            return self._node(parts, quoting, config, EPHEMERAL if given["materialized"] == "ephemeral" else None)
        except Unconvertible as reason:
            return Node(Table(name), obstacle=str(reason))

    def _node(self, parts: Fields, quoting: Fields, config: Fields, obstacle: str | None = None) -> Node:
        names = {key: str(resolved(part, self.project)) for key, part in parts.items() if part}
        name = ".".join(
            identifier(part, bool(quoting.get(key)) and part != part.lower(), self.project.quote_mark)
            for key, part in names.items()
        )
        enabled = str(resolved(config.get("enabled"), self.project)).lower() != "false"
        return Node(Table(name, owner_of(config), config["tags"]), enabled, obstacle)

    def _read_source(self, path: Path, source: Fields, table: Fields) -> None:
        inherited = self.folder.config("sources", path, source["name"], table["name"])
        layers = [inherited, _settings(path, source), _settings(path, table)]
        config, name = layered(*layers), f"{source['name']}_{table['name']}"
        parts = {
            "database": source.get("database"),
            "schema": source.get("schema") or source["name"],
            "identifier": table.get("identifier") or table["name"],
        }
        quoting = dict.fromkeys(parts, True) | mapping(path, source, "quoting") | mapping(path, table, "quoting")
        try:
            node = self._node(parts, quoting, config)
        except Unconvertible as reason:
            node = Node(Table(name), obstacle=str(reason))
        self.project.sources[source["name"], table["name"]] = node
        self._read_tests(path, table, node, name, is_source=True)
        limits: Fields = {}
        for layer in (layer for layer in layers if "freshness" in layer):
            limits = {} if layer["freshness"] is None else limits | mapping(path, layer, "freshness")
        if self.folder.is_wanted(path):
            keys = ("loaded_at_field", "loaded_at_query")
            nearest = next((layer for layer in reversed(layers) if layer.keys() & keys), {})
            place = place_of(path, table)
            self.project.freshness.append(
                Freshness(place, f"source_freshness_{name}", node, limits, *map(nearest.get, keys))
            )

    def _read_tests(self, path: Path, table: Fields, node: Node, target: str, is_source: bool) -> None:
        if not self.folder.is_wanted(path):
            return
        # A model's version may list `include` among its columns.
        columns = entries(path, table, "columns", None if "v" in table else "name")
        for holder in (table, *columns):
            column, inherited = None, {}
            if holder is not table:
                column, inherited = str(holder.get("name")), {"tags": _settings(path, holder)["tags"]}
                if holder.get("quote", mapping(path, table, "quoting").get("column")):
                    column = identifier(column, True, self.project.quote_mark)
            for key in ("tests", "data_tests"):
                for entry in sequence(path, holder, key):
                    place = place_of(path, entry) if isinstance(entry, dict) else place_of(path, holder, key)
                    with self.conversion.attempt(place, f"a test of {target}"):
                        macro, arguments, config = declared(entry, column)
                        name, description = arguments.pop("name", None), arguments.pop("description", None)
                        name = str(name or default_name(macro, target, arguments, is_source))
                        config = layered(self._test_config(path, name), inherited, config)
                        obstacle = "The project defines this test itself." if f"test_{macro}" in self.macros else None
                        test = Test(place, name, node, macro, arguments, config, description, obstacle=obstacle)
                        self.project.tests.append(test)

    def _test_config(self, path: Path, name: str) -> Fields:
        return layered(*(self.folder.config(section, path, name) for section in ("tests", "data_tests")))

    def _read_singular_tests(self) -> None:
        described = {entry["name"]: (path, entry) for path, entry in self._described("data_tests")}
        for path in filter(self.folder.is_wanted, self.folder.files("tests", ".sql")):
            code = read_text(path)
            if "fixtures" in path.parent.parts[-1:] or re.search(r"\{%-?\s*(test|macro)\s", code):
                continue
            with self.conversion.attempt(str(path), path.stem):
                own, code = split_config(code)
                where, entry = described.get(path.stem, (path, {}))
                config = layered(self._test_config(path, path.stem), _settings(where, entry), own)
                node = next(iter(references(code, self.project)), None)
                self.project.tests.append(
                    Test(str(path), path.stem, node, None, {}, config, entry.get("description"), code)
                )
