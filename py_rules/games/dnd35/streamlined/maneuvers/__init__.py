"""The maneuvers of the streamlined rules. In a grapple, each first needs the check of G4."""
