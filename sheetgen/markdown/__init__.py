"""Chapters and cards in, HTML and problems out. docs/writing.md describes the syntax.

    hidden.py → reader.py → outline.py → parser.py → resolver.py → booklet.py → writer.py

The first three steps read lines alone. They take out comments, GM-only text and what the ruleset
no longer has, and they number the sections, so sheets get their § without importing a parser.
dialects/ puts what other programs write into our terms as the lines are read. cards.py and
handout.py stand where booklet.py does.
From the parser on, a text is a tree of markdown-it's tokens, until the writer makes HTML of it.
syntax/ has one module for each kind of node, and lists their rules.
"""
