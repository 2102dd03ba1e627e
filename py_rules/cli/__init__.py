"""The `tussle` command. None of this goes into the browser's wheel."""
