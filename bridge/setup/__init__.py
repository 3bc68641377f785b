"""Finding Foundry, installing the module, and matching its version with the bridge's."""
