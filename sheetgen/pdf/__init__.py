"""The only importer of WeasyPrint, pypdf and PDFium: layout, merging and imposition."""
