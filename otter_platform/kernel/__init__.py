"""Operations, the one dispatcher, history, background work and the plugin host."""
