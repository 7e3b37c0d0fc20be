"""The games and files that score_files.py gives to the command."""
