"""The steps behind build.py. Standard library only, since they run before anything is installed."""
