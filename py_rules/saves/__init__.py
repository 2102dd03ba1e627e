"""What the page keeps and hands on: shelf items, rosters, backups, links and Markdown."""
