"""Turns games into what each viewer's browser gets."""

from games.frames.presenter import Presenter, Viewer

__all__ = ["Presenter", "Viewer"]
