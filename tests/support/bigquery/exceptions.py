"""The markers `emulator_gap` and `sampled`, by test name. A gap's name may include its case."""

GAPS = {}

SAMPLED = {
    "test_every_run_of_a_random_history_matches_the_model": 1,
    "test_windows_in_any_order_and_number_equal_one_run": 1,
    "test_without_a_status_column_the_view_shows_what_the_column_would": 1,
}
