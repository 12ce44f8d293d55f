"""A submission as data: its files, their statements, and what each answer uses. Nothing runs."""
