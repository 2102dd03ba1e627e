"""Random play that checks any ruleset. Our tests run it, and so does `authoring.check`."""
