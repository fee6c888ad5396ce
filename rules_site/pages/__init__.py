"""What makes a page: its place in the tree, its template, and our additions to Markdown."""
