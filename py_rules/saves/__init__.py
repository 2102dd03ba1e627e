"""What the page keeps and hands on: saved items, rosters, backups, links and Markdown."""
