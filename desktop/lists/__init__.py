"""Reading a teacher's lists, of hands or of pupils, from files and pasted text."""
