"""Questions from and to other programs' files."""
