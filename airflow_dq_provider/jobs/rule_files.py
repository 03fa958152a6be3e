"""Reads YAML and CSV files of rules into plain entries, however they were saved."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from airflow_dq_provider.errors import ConfigError
from airflow_dq_provider.jobs.checks.entries import Located, field_name
from airflow_dq_provider.jobs.variables import declared
from airflow_dq_provider.jobs.yaml_files import read_text, read_yaml
from airflow_dq_provider.sql.names import suggestion

_SECTIONS = ("rules", "cleaning", "vars")
_ID_HEADINGS = {"id", "dqerr_id"}
#: Those in which an apostrophe can open a quotation.
_QUOTING_FIELDS = {"violated_when", "validation_rule", "where", "query", "values", "sql", "equals_query"}
#: A cell that a spreadsheet would run as a formula, with the apostrophes that stop it.
_FORMULA = re.compile(r"'*[=+\-@\t\r]")


def read_entries(path: str | Path, section: str) -> list[Located]:
    """The entries of a CSV file, or of one section of a YAML rule file."""
    path = Path(path)
    suffix = path.suffix.lower()
    if suffix not in (".yaml", ".yml", ".json", ".csv", ".tsv", ".txt"):
        raise ConfigError(f"{path} is not named as a YAML or CSV file. From Excel, save it as CSV.")
    if suffix in (".csv", ".tsv", ".txt"):
        return _with_whole_numbers(list(_csv_entries(read_text(path), path)))
    return _yaml_entries(path, section)


def _csv_entries(text: str, path: Path) -> Iterator[Located]:
    delimiter, header_line = _find_header(text, path)
    lines = io.StringIO(text, newline="").readlines()[header_line:]
    # A leading blank can be part of a pattern. It is layout only in a file whose header is spaced out too.
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=f"{delimiter} " in lines[0], strict=True)
    try:
        header = [field_name(cell) for cell in next(reader)]
        if repeated := sorted({name for name in header if name and header.count(name) > 1}):
            raise ConfigError(f"{path}: the header has the column {repeated[0]!r} twice.")
        for cells in reader:
            place = f"{path}, line {header_line + reader.line_num}"
            if any(cell.strip() and not "".join(header[i : i + 1]) for i, cell in enumerate(cells)):
                raise ConfigError(f"{place}: a cell has no heading. Put quotes around values that hold {delimiter!r}.")
            if any(re.search(r"\{\d*\Z", a) and re.match(r"\d*\}", b) for a, b in pairwise(cells)):
                raise ConfigError(f"{place}: a comma cuts a repeat such as {{1,3}} in two. Put quotes around the cell.")
            if any(cell.strip() for cell in cells) and list(map(field_name, cells)) != header:
                yield Located(
                    {name: _cell(name, cell) for name, cell in zip(header, cells, strict=False) if name}, place
                )
    except csv.Error as error:
        reason = "a cell is past the limit of 64 KB for a rule" if "limit" in str(error) else f"broken quotes ({error})"
        raise ConfigError(f"{path}, line {header_line + reader.line_num}: {reason}.") from None


def _with_whole_numbers(entries: list[Located]) -> list[Located]:
    """Ids and codes that were all saved as 1.0, 2.0 are still 1 and 2, so their open errors are still theirs."""
    for name in (*_ID_HEADINGS, "code", "error_code"):
        filled = [entry.fields for entry in entries if entry.fields.get(name)]
        if all(re.fullmatch(r"\d+[.,]0+", fields[name]) for fields in filled):
            for fields in filled:
                fields[name] = fields[name].rstrip("0")[:-1]
    return entries


def _find_header(text: str, path: Path) -> tuple[str, int]:
    """The separator and the line, after any title, that give a row with an `id` heading."""
    for number, line in zip(range(100), io.StringIO(text, newline=""), strict=False):
        for delimiter in ",;\t|":
            cells = [field_name(cell.strip().strip('"')) for cell in line.split(delimiter)]
            if len(cells) > 1 and _ID_HEADINGS.intersection(cells):
                return delimiter, number
    raise ConfigError(f"{path} has no header row with an `id` column, such as: id,column,check")


def _cell(name: str, cell: str) -> str | None:
    escaped = cell.startswith("'") and _FORMULA.match(cell) and (name not in _QUOTING_FIELDS or cell.count("'") % 2)
    return cell[1:] if escaped else cell or None


def _yaml_entries(path: Path, section: str) -> list[Located]:
    document, values = read_yaml(path), None
    if isinstance(document, dict):
        sections = {field_name(name): entries for name, entries in document.items()}
        if len(sections) < len(document):
            raise ConfigError(f"{path}: a section is given twice, among {', '.join(map(str, document))}.")
        # As in Compose files, `x-` sections only hold anchors.
        for name in sections.keys() - _SECTIONS:
            if not name.startswith("x_"):
                raise ConfigError(f"{path}: unknown section {name!r}.{suggestion(name, _SECTIONS)}")
        document = sections.get(section)
        values = declared(sections["vars"], str(path)) if "vars" in sections else None
    if not isinstance(document, list | None):
        raise ConfigError(f"{path}: `{section}` must be a list, with a dash before each entry.")
    return [Located(fields, f"{path}, entry {number}", values) for number, fields in enumerate(document or (), 1)]


def inert(cell: str) -> str:
    """The cell as a spreadsheet will show it and not run it."""
    is_number = cell.lstrip("+-").replace(".", "", 1).isdigit()
    return f"'{cell}" if _FORMULA.match(cell) and not is_number else cell


def write_file(path: Path, text: str, overwrite: bool) -> None:
    # Excel takes a CSV file for UTF-8 only if it starts with a byte order mark.
    encoding = "utf-8-sig" if path.suffix.lower() == ".csv" else "utf-8"
    try:
        with path.open("w" if overwrite else "x", encoding=encoding, newline="") as file:
            file.write(text)
    except FileExistsError:
        raise ConfigError(f"{path} exists. Add --force to overwrite it.") from None
    except OSError as error:
        raise ConfigError(f"Cannot write {path}: {error.strerror}.") from None
