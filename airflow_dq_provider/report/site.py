"""The pages by name. A page's parameters, which are texts or numbers, are those of its address.

With `**numbers`, it takes the number of the page that each of its lists is on.
"""

from collections.abc import Callable

from airflow_dq_provider.report.actions import Action
from airflow_dq_provider.report.actions.rules import change_rule
from airflow_dq_provider.report.actions.waivers import change_waivers
from airflow_dq_provider.report.blocks import Link, Page
from airflow_dq_provider.report.pages.cleaning import cleaning_page
from airflow_dq_provider.report.pages.cleanings import cleanings_page
from airflow_dq_provider.report.pages.dates import dates_page
from airflow_dq_provider.report.pages.editor import rule_page, rules_page
from airflow_dq_provider.report.pages.history import history_page, loads_page
from airflow_dq_provider.report.pages.overview import overview_page
from airflow_dq_provider.report.pages.profile import profile_page
from airflow_dq_provider.report.pages.profiles import profiles_page
from airflow_dq_provider.report.pages.row import row_page
from airflow_dq_provider.report.pages.table import table_page

PAGES: dict[str, Callable[..., Page]] = {
    "overview": overview_page,
    "table": table_page,
    "row": row_page,
    "rules": rules_page,
    "rule": rule_page,
    "dates": dates_page,
    "profiles": profiles_page,
    "profile": profile_page,
    "cleanings": cleanings_page,
    "cleaning": cleaning_page,
    "history": history_page,
    "loads": loads_page,
}
ACTIONS: dict[str, Action] = {"waivers": change_waivers, "rule": change_rule}
#: A report in one file has no page for each row, and no editor.
IN_A_FILE = PAGES.keys() - {"row", "rule"}
#: The entry of the menu that each other page belongs to.
UNDER = {
    "table": "overview",
    "row": "overview",
    "rule": "rules",
    "profile": "profiles",
    "cleaning": "cleanings",
    "loads": "history",
}
MENU = [
    Link("Overview", "overview"),
    Link("Rules", "rules"),
    Link("Extreme dates", "dates"),
    Link("Profiles", "profiles"),
    Link("Cleaning", "cleanings"),
    Link("History", "history"),
]
