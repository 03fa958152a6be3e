"""Each page is a function from a `Reader` and its parameters to a `Page`."""
