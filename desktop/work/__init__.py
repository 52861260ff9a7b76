"""Work that is done off the GUI thread, and writing files."""
