"""Installs the backend's environment, starts the backend and speaks its protocol."""
