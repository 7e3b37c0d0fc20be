"""The checks that `.ci/run` calls, through `tools/check.py`."""
