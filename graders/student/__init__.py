"""Other ways in for students: a notebook, pytest, a debugger and a search beyond the bank."""
