"""One folder for each kind of document: what to plan, and how it becomes HTML."""
