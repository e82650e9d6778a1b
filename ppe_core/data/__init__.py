"""Public data sets, and labelled folders of your own."""
