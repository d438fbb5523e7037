"""Chapters and cards in, HTML and problems out. docs/writing.md describes the syntax.

    lines.py → outline.py → parser.py → writer.py → booklet.py, cards.py

The first two steps read lines alone. They take out comments, GM-only text and what the ruleset no longer has, and they
number the sections, so sheets get their § without a Markdown parser being imported.
"""
