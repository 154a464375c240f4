"""The subcommands of `gametree-tutor`: one module each, found by `tutor.cli`."""
