"""Rule checks: mark bad rows, record why, hold back the rows behind them, and release those after the fix."""
