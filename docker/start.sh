#!/usr/bin/env bash
# Installs the provider beside the image's Airflow, unless it is there already, and runs `dq up` with the arguments.
set -euo pipefail

if ! command -v dq >/dev/null; then
    pip install --quiet "$(cd "$(dirname "$0")/.." && pwd)[postgres]" "apache-airflow==$(airflow version)"
fi
exec dq up "$@"
