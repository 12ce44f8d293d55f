"""Marks a class: from a platform's download to its gradebook and a dashboard."""
