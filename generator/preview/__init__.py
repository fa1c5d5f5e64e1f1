"""The local web page: print a kit without a terminal, and watch one as it is edited."""
