"""Jinja and Markdown to HTML. Templates get plain data and do no arithmetic."""
