"""The public classes of the Python API."""
