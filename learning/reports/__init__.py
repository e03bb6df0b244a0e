"""Turns evidence into a class report, in the Celery worker."""
