"""What a dbt project promises in other ways than by data tests."""

from collections.abc import Iterable, Iterator

from airflow_dq_provider.jobs.convert.conversion import Fields, Gap

EPHEMERAL = "An ephemeral model has no table."
UNIT_TEST = "A unit test checks a model's SQL, not its data."
_CONSTRAINT = "A constraint belongs to dbt's build, and `dbt test` does not check it. Write a test for it."


def constraint_gaps(place: str, model: Fields, columns: Iterable[Fields]) -> Iterator[Gap]:
    for name, holder in ((model["name"], model), *((f"{model['name']}.{c['name']}", c) for c in columns)):
        if holder.get("constraints"):
            yield Gap(place, f"constraints of {name}", _CONSTRAINT)
