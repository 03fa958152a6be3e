"""`dq demo`: the example DAGs, run through real Airflow on a small DuckDB warehouse."""

import gc
from importlib import import_module
from pathlib import Path
from typing import Annotated

import typer

from airflow_dq_provider.cli.session import reported

app = typer.Typer()

# Each is a module here with `play(stage)`. The first kind also has `build(warehouse)`, for its tables.
CHAPTERS = ("rules", "tables", "dates", "profile", "scrub", "history")
ON_REQUEST = ("flights",)


@app.command()
def demo(
    chapters: Annotated[
        list[str] | None,
        typer.Argument(help=f"Some of: {', '.join(CHAPTERS + ON_REQUEST)}. Default: all but {', '.join(ON_REQUEST)}."),
    ] = None,
    directory: Annotated[Path, typer.Option(help="Where to build it. An earlier demo there is replaced.")] = Path(
        "dq-demo"
    ),
) -> None:
    """Build a small warehouse with planted faults, and run the example DAGs on it through Airflow."""
    from airflow_dq_provider.cli.demo.stage import Stage
    from airflow_dq_provider.sql.names import pick

    with reported():
        names = [pick(name, CHAPTERS + ON_REQUEST, "chapter") for name in dict.fromkeys(chapters or CHAPTERS)]
        stage = Stage(directory)
        gc.set_threshold(100_000)  # Airflow builds many objects that stay, and each collection walks them
        for name in names:
            import_module(f"{__name__}.{name}").play(stage)
        stage.say(f"The warehouse is {stage.warehouse}, and Airflow's log is {stage.log}.")
