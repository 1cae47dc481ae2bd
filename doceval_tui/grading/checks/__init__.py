"""One function for each kind of check, from the check and a transcript to a verdict."""
