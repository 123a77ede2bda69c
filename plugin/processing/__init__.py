"""The Processing provider. An algorithm lists its options, and each option turns its value into a job's arguments."""
