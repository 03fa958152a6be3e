"""The markers `emulator_gap` and `sampled`, by test name. A gap's name may include its case."""

GAPS = {}

SAMPLED = {}
