"""Runs the named benchmarks, or all: each other module here that has a function `main()`."""

import pkgutil
import sys
from importlib import import_module
from pathlib import Path

names = [module.name for module in pkgutil.iter_modules([str(Path(__file__).parent)])]
for name in sys.argv[1:] or [name for name in names if name not in ("__main__", "harness")]:
    print(f"\n== {name}")
    import_module(f"benchmarks.{name}").main()
