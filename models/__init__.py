"""The bundled data, and finding and installing speech models and voices."""
