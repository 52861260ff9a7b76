"""The form in which a list is pasted or opened, and its preview."""
