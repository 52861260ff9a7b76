"""What stands around the pages: the top bar, its menus, and help."""
