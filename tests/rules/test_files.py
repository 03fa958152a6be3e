"""Rule files as people save them."""

import pytest

from airflow_dq_provider.errors import ConfigError
from airflow_dq_provider.jobs.checks.values import number
from airflow_dq_provider.jobs.instants import instant
from airflow_dq_provider.jobs.rules import library
from airflow_dq_provider.jobs.rules.sources import written_rules
from airflow_dq_provider.jobs.rules.spec import RuleSource

CLEAN = "id,column,check,values,description,active\n1,land,in_list,DE|NO,Größe in €,true\n2,land,not_null,,,false\n"
EXPECTED = [
    {"id": "1", "column": "land", "check": "in_list", "values": ["DE", "NO"], "description": "Größe in €"},
    {"id": "2", "column": "land", "check": "not_null", "active": False},
]


@pytest.fixture
def read(tmp_path):
    def read(name, content):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return written_rules(RuleSource(rules_file=path))

    return read


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        ("sep=;\n" + CLEAN.replace(",", ";").replace("true", "WAHR").replace("false", "FALSCH")).encode("cp1252"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(",land", ".0,land"),
        "Rules, by id,,,,\n,,,,,\n" + CLEAN.replace("\n", ",,\n,,,,,,,\n\n"),
        CLEAN.replace("id,column,check", " ID , Column,CHECK").replace("not_null", "Not Null ").replace("true", "1"),
        CLEAN.replace("DE|NO", '"[""DE"", ""NO""]"'),
        CLEAN.replace("DE|NO", "\"'DE', 'NO'\""),
        CLEAN.replace("id,column", "DQERR_ID,COLUMN_NAME").replace("active", "ACTIVE_KEY").replace("false", ""),
    ],
)
def test_a_csv_file_reads_the_same_however_it_was_saved(read, content):
    assert [rule.fields() for rule in read("rules.CSV", content)] == EXPECTED


def test_a_leading_blank_is_layout_only_under_a_spaced_header(read):
    assert read("tight.csv", "id,column,check,pattern\na,c,contains, +x")[0].pattern == " +x"
    assert read("spaced.csv", "id, column, check, pattern\na, c, contains, x+")[0].pattern == "x+"


def test_yaml_keeps_text_that_looks_like_something_else(read):
    text = (
        "x-base: &base {column: c, check: in_list}\nrules:\n- {<<: *base, id: 1.10, values: [NO, 010, 1:30, 2.50, ~]}\n"
    )
    (rule,) = read("rules.yml", text.replace("\n", "\r\n").encode("utf-8-sig"))
    assert rule.id == "1.10"
    assert [str(value) for value in rule.values] == ["NO", "010", "1:30", "2.50", "None"]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        (
            "r.yaml",
            "- {id: a, colum: c, check: not_null}",
            r"r\.yaml, entry 1, rule 'a': .*'colum'.*Did you mean 'column'",
        ),
        ("r.csv", "id,column,chek\n\na,c,not_null", r"r\.csv, line 3, rule 'a': .*'chek'.*Did you mean 'check'"),
        ("r.yaml", "- {id: a, column: c, check: not_nul}", "Did you mean 'not_null'"),
        ("r.yaml", "- {id: a, column: c, check: range}", "needs `min` or `max`"),
        ("r.yaml", "- {id: a, column: c, check: not_null, max: 0}", "`max` has no meaning"),
        ("r.yaml", "- {id: a, violated_when: x, negate: true}", "`negate` has no meaning"),
        ("r.yaml", "- {id: a, column: c}", "one of `check` and `violated_when`"),
        ("r.yaml", "- {column: c, check: not_null}", "`id` is required"),
        ("r.yaml", "- {id: a, id: b}", "'id' is given twice"),
        ("r.yaml", "rule:\n- {id: a}", "Did you mean 'rules'"),
        ("r.yaml", "- id: a\n  pattern: [0-9]+", "line 2.*single quotes"),
        ("r.yaml", "- !!python/object/apply:os.getcwd []", "not valid YAML"),
        ("r.yaml", "rules:\n\t- id: a", "not tabs"),
        ("r.yaml", "- just words", "a set of fields"),
        ("r.csv", "id,violated_when\na,x IN (1,2)", "line 2: a cell has no heading"),
        ("r.csv", 'id,violated_when\na,"x\nb,y', "broken quotes"),
        ("r.csv", "id,column,check,pattern,description\na,c,matches,[A-Z]{1,3}", "line 2: a comma cuts a repeat"),
        ("r.csv", "id;column;check;values\na;c;in_list;DE', 'FR'", "quotes or brackets belong"),
        ("r.csv", "id;column;check;values\na;c;in_list;(DE, FR)", "quotes or brackets belong"),
        ("r.csv", "DQERR_ID,VALIDATION_RULE,ACTIVE_KY\n1,x,0", "Did you mean 'active_key'"),
        ("r.yaml", "rules: []\nRules: []", "a section is given twice"),
        ("r.yaml", "- {id: a, active: !!bool q}", "neither true nor false"),
        ("r.yaml", "- {id: !!int ''}", "not valid YAML"),
        ("r.yaml", "- {id: !!float [1]}", "not valid YAML"),
        ("r.csv", "name,check\na,not_null", "no header row"),
        ("r.xlsx", "PK", "save it as CSV"),
    ],
)
def test_a_mistake_names_its_place_and_cause(read, name, content, message):
    with pytest.raises(ConfigError, match=message):
        read(name, content)


def test_input_past_a_limit_is_refused(read):
    bomb = "x-0: &a0 [x, x]\n" + "".join(f"x-{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 60))
    rules = "id,violated_when\n" + "".join(f"{n},a < 0\n" for n in range(5000))
    assert len(read("most.csv", rules)) == 5000
    for name, content, message in [
        ("bomb.yaml", bomb, "once its aliases are expanded"),
        ("loop.yaml", "rules: &a [*a]", "once its aliases are expanded"),
        ("deep.yaml", "[" * 100 + "]" * 100, "nested more than"),
        ("large.yaml", "#" * (10 * 2**20 + 1), "limit of 10 MB"),
        ("long.yaml", f"- {{id: a, violated_when: {'x' * 65_536}}}", "limit of 64 KB"),
        ("long.csv", f"id,violated_when\na,{'x' * 200_000}", "limit of 64 KB"),
        ("many.csv", rules + "last,a < 0\n", "5,001 rules for one table"),
    ]:
        with pytest.raises(ConfigError, match=message):
            read(name, content)


def test_exports_read_back_the_same_and_hold_no_formula(read):
    entries = [
        {"id": "=a", "column": "c", "check": "compare", "op": "=", "value": " -x", "description": "@once"},
        {"id": "b", "violated_when": "'-' = sign", "where": "-n > 0", "severity": "warn"},
        {"id": "c", "column": "c", "check": "in_list", "values": ["NO", "1", "a,b", None], "negate": True},
        {"id": "d", "column": "c", "check": "range", "min": "-5", "max": "2024-01-31"},
    ]
    rules = written_rules(RuleSource(rules=entries))
    assert read("again.yaml", library.as_yaml(rules)) == rules
    assert read("again.csv", library.as_csv(rules)) == rules
    assert not any(start in library.as_csv(rules) for start in ('"=', '"@', '"-n'))


def test_numbers_and_dates_with_one_reading_are_read_and_others_refused():
    assert {str(number(text)) for text in ("1234.5", "1234,5", "1.234,5", "1,234.5", "1 234,5")} == {"1234.5"}
    forms = ("2024-01-31", "2024/01/31", "31.01.2024", "31/01/2024", "1/31/2024", "31 Jan 2024", "20240131")
    assert {instant(text).isoformat() for text in forms} == {"2024-01-31T00:00:00+00:00"}
    for read, text in ((number, "1,234"), (instant, "01/02/2024"), (instant, "31.01.24"), (instant, "Jan 2024")):
        with pytest.raises(ValueError, match=text):
            read(text)
