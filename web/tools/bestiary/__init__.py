"""Makes the bestiary: lays out each open package's monsters as stat blocks, and reads those."""
