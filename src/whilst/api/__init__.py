"""The jobs that the command line, the editor and other programs share."""
