"""The command line, terminal, files, and the loop that joins the rest."""
