"""The Processing provider: one algorithm a file, each a thin wrapper of one backend job."""
