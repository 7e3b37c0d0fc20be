"""The guards of released.py. Each takes a release, and ends the script or says what held."""
