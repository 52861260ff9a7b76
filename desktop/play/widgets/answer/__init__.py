"""The field and the keypad with which an answer is given."""
