"""Converts each constraint of a contract, or says why not."""

from collections.abc import Collection
from pathlib import Path
from typing import Any

from airflow_dq_provider.errors import ConfigError
from airflow_dq_provider.jobs.convert.conversion import SCHEMA, Conversion, Fields, Gap, Table, Unconvertible
from airflow_dq_provider.jobs.convert.odcs import keys, types
from airflow_dq_provider.jobs.convert.odcs.elements import Element, referred
from airflow_dq_provider.jobs.convert.odcs.quality import quality_rules
from airflow_dq_provider.jobs.convert.odcs.service_levels import AGES, age_rules
from airflow_dq_provider.jobs.convert.shapes import entries, mapping, place_of, words
from airflow_dq_provider.jobs.convert.sql_text import identifier, quote_mark
from airflow_dq_provider.jobs.yaml_files import read_yaml
from airflow_dq_provider.sql.names import pick, suggestion

_NOT_TABLES = ("topic", "file")


def convert_contract(path: Path, schema: str | None, server: str | None) -> Conversion:
    document = read_yaml(path)
    if not isinstance(document, dict) or not str(document.get("apiVersion")).removeprefix("v").startswith("3."):
        raise ConfigError(f"{path} is not an ODCS 3 contract, which has an `apiVersion` such as v3.1.0.")
    return _Contract(path, document, schema, server).convert()


def _owner(team: Any) -> str | None:
    """The team's name or, as version 3.0 has only members, its present owner."""
    if isinstance(team, dict) and team.get("name"):
        return str(team["name"])
    members = team.get("members") if isinstance(team, dict) else team
    for member in members if isinstance(members, list) else ():
        if isinstance(member, dict) and "owner" in str(member.get("role")).lower() and not member.get("dateOut"):
            return str(member.get("username") or member.get("name"))
    return None


def _is_measure(entry: Fields) -> bool:
    return entry.get("semanticType") == "measure"


class _Contract:
    def __init__(self, path: Path, document: Fields, schema: str | None, server: str | None) -> None:
        self.path, self.document, self.conversion = path, document, Conversion()
        self.version = str(document["apiVersion"]).removeprefix("v")
        chosen = self._server(server)
        self.conversion.schema = next(iter(words(schema, chosen.get("schema"), chosen.get("dataset"))), None)
        mark = quote_mark(str(chosen.get("type")).lower())
        self.elements = [self._element(entry, mark) for entry in entries(path, document, "schema", "name")]

    def _server(self, wanted: str | None) -> Fields:
        servers = {str(entry.get("server")): entry for entry in entries(self.path, self.document, "servers")}
        if wanted:
            return servers[pick(wanted, servers, "server", str(self.path))]
        if len(servers) > 1:
            self.conversion.note(f"Of the servers {', '.join(servers)}, the first is used. --server chooses another.")
        return next(iter(servers.values()), {})

    def _element(self, entry: Fields, mark: str) -> Element:
        parts = [identifier(part, mark=mark) for part in str(entry.get("physicalName") or entry["name"]).split(".")]
        name = ".".join(parts if len(parts) > 1 else [SCHEMA, *parts])
        table = Table(name, _owner(self.document.get("team")), words(self.document.get("tags"), entry.get("tags")))
        properties = entries(self.path, entry, "properties", "name")
        for each in filter(_is_measure, properties):
            self._list(each, "semanticType", each["name"], "A measure is not a column.")
        return Element(entry, [each for each in properties if not _is_measure(each)], table, mark)

    def convert(self) -> Conversion:
        self._list_unknown(self.document, keys.CONTRACT, "the contract")
        for element in self.elements:
            name = element.entry["name"]
            with self.conversion.attempt(place_of(self.path, element.entry), name):
                if (kind := str(element.entry.get("physicalType")).lower()) in _NOT_TABLES:
                    raise Unconvertible(f"It is a {kind}, not a table.")
                self._list_unknown(element.entry, keys.OBJECT, name)
                self._shape(element)
                for entry in element.properties:
                    self._property(element, entry)
                self._relationships(element, element.entry, None)
                self._quality(element, element.entry, None)
        self._service_levels()
        return self.conversion

    def _list(self, entry: Fields, key: str, name: str, reason: str) -> None:
        self.conversion.gaps.append(Gap(place_of(self.path, entry, key), f"{key} of {name}", reason))

    def _list_unknown(self, entry: Fields, known: Collection[str], name: str) -> None:
        for key in (key for key in entry if key not in known):
            near = suggestion(str(key), known)
            self._list(entry, key, name, f"The standard has no such key here.{near if 'Did you' in near else ''}")

    def _add(self, element: Element, entry: Fields, key: str, rule: Fields) -> None:
        """Adds a row rule that no row may fail."""
        with self.conversion.attempt(place_of(self.path, entry, key), rule["id"]):
            self.conversion.add(element.table, [{**rule, "max_failed_rows": 0}])

    def _shape(self, element: Element) -> None:
        if not element.properties:
            return
        typed = {}
        for entry in element.properties:
            with self.conversion.attempt(place_of(self.path, entry, "logicalType"), f"logicalType of {entry['name']}"):
                if found := types.column_type(entry, mapping(self.path, entry, "logicalTypeOptions"), self.version):
                    typed[element.column(entry)] = found
        untyped = [column for column in map(element.column, element.properties) if column not in typed]
        about = {"check": "schema", "description": element.entry.get("description")}
        with self.conversion.attempt(place_of(self.path, element.entry, "properties"), "properties"):
            shapes = {"column_types": typed, "columns": untyped}.items()
            self.conversion.add(element.table, [{"id": id_, **about, "columns": some} for id_, some in shapes if some])
        key = [entry for entry in element.properties if self._flag(entry, "primaryKey")]
        if key:
            rule = {"id": "primary_key", "check": "unique", "columns": list(map(element.column, key))}
            self._add(element, key[0], "primaryKey", rule)

    def _flag(self, entry: Fields, key: str) -> bool:
        if (word := str(entry.get(key) or False).lower()) not in ("true", "false"):
            raise ConfigError(f"{place_of(self.path, entry, key)}: `{key}` must be true or false.")
        return word == "true"

    def _property(self, element: Element, entry: Fields) -> None:
        name, column = entry["name"], element.column(entry)
        self._list_unknown(entry, keys.PROPERTY, name)
        about = {"description": entry.get("description"), "tags": words(entry.get("tags"))}

        def add(holder: Fields, key: str, rule: Fields) -> None:
            self._add(element, holder, key, {"id": f"{name}_{key}", "column": column, **rule, **about})

        if self._flag(entry, "required") or self._flag(entry, "primaryKey"):
            add(entry, "required", {"check": "not_null"})
        if self._flag(entry, "unique"):
            add(entry, "unique", {"check": "unique"})
        if entry.get("logicalType") == "integer" and not entry.get("physicalType"):
            add(entry, "integer", {"violated_when": f"{column} <> FLOOR({column})"})
        if allowed := entries(self.path, entry, "enum"):
            values = [each["value"] for each in allowed if each.get("value") is not None]
            add(entry, "enum", {"check": "in_list", "values": values})
        options = mapping(self.path, entry, "logicalTypeOptions")
        for option, value in types.normalised(options).items():
            with self.conversion.attempt(place_of(self.path, options, option), f"{name}_{option}"):
                if rule := types.option_rule(column, option, value):
                    add(options, option, rule)
        for key in filter(entry.get, ("properties", "items", "map")):
            self._list(entry, key, name, "Rules do not look inside an object, an array or a map.")
        self._relationships(element, entry, column)
        self._quality(element, entry, column)

    def _relationships(self, element: Element, holder: Fields, column: str | None) -> None:
        for entry in entries(self.path, holder, "relationships"):
            name = f"{holder['name']}_references"
            self._list_unknown(entry, keys.RELATIONSHIP, name)
            with self.conversion.attempt(place_of(self.path, entry), name):
                if entry.get("type", "foreignKey") != "foreignKey":
                    raise Unconvertible(f"The type {entry['type']} is not foreignKey.")
                if column and "from" in entry:
                    raise Unconvertible("A property's relationship takes no `from`.")
                child, columns = (element, [column]) if column else self._side(entry, "from")
                parent, targets = self._side(entry, "to")
                own = {"column": columns[0]} if len(columns) == 1 else {"columns": columns}
                rule = {"check": "references", "ref_table": parent.table.name, "ref_columns": targets}
                self._add(child, entry, "to", {"id": str(entry.get("id") or name), **own, **rule})

    def _side(self, entry: Fields, key: str) -> tuple[Element, list[str]]:
        found = [referred(reference, self.elements) for reference in words(entry.get(key))]
        if len({element.table.name for element, _ in found}) != 1:
            raise Unconvertible(f"`{key}` must name columns of one table.")
        return found[0][0], [column for _, column in found]

    def _quality(self, element: Element, holder: Fields, column: str | None) -> None:
        for entry in entries(self.path, holder, "quality"):
            kind = entry.get("metric") or entry.get("rule") or entry.get("type") or "sql"
            name = str(entry.get("id") or entry.get("name") or f"{holder['name']}_{kind}")
            self._list_unknown(entry, keys.QUALITY, name)
            if entry.get("schedule"):
                self.conversion.note("Schedules are left out: the DAG has its own.")
            with self.conversion.attempt(place_of(self.path, entry), name) as differences:
                about = {
                    "description": entry.get("description"),
                    "tags": words(entry.get("tags"), entry.get("dimension")),
                }
                rules = quality_rules(entry, element, column, differences)
                self.conversion.add(element.table, [{"id": name, **rule, **about} for rule in rules])

    def _service_levels(self) -> None:
        for entry in entries(self.path, self.document, "slaProperties", "property"):
            with self.conversion.attempt(place_of(self.path, entry), entry["property"]):
                if entry["property"].lower() not in AGES:
                    raise Unconvertible("Of the service levels, only latency and freshness can be read from the data.")
                for element, rule in list(age_rules(entry, self.document.get("slaDefaultElement"), self.elements)):
                    self.conversion.add(element.table, [rule])
