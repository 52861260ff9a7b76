"""The Worksheets page: it turns options into questions, lays those out as pages, and prints and marks them."""
