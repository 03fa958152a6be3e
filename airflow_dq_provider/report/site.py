"""The pages by name."""

from collections.abc import Callable

from airflow_dq_provider.report.blocks import Link, Page
from airflow_dq_provider.report.pages.cleaning import cleaning_page, cleanings_page
from airflow_dq_provider.report.pages.dates import dates_page
from airflow_dq_provider.report.pages.overview import overview_page
from airflow_dq_provider.report.pages.profiles import profile_page, profiles_page
from airflow_dq_provider.report.pages.rules import table_page

PAGES: dict[str, Callable[..., Page]] = {
    "overview": overview_page,
    "table": table_page,
    "dates": dates_page,
    "profiles": profiles_page,
    "profile": profile_page,
    "cleanings": cleanings_page,
    "cleaning": cleaning_page,
}
MENU = [
    Link("Overview", "overview"),
    Link("Extreme dates", "dates"),
    Link("Profiles", "profiles"),
    Link("Cleaning", "cleanings"),
]
