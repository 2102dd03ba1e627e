"""A stand-in for Owlbear Rodeo, written from its SDK and docs. It is not the real thing."""
