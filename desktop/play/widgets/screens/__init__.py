"""The screens that take the table's place: an ending, the calendar and the album."""
