"""A teacher's own questions: writing, importing and sharing them."""
