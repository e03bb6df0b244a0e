"""The teachers' manual, docs/teachers/, served as the site's help."""
