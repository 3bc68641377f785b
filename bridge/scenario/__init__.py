"""Playing a scenario through a real bridge, with no Foundry."""
