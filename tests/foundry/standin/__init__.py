"""A strict stand-in for Foundry VTT, written from the community types. It is not Foundry."""
