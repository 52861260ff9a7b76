"""Reading aloud: the system's voices, arithmetic put into words, and the loudspeaker button."""
