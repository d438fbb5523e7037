"""The only importer of WeasyPrint and pypdf: layout, merging and imposition."""
