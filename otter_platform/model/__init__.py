"""Records, roles, errors, argument types, limits and text. Nothing here reads or writes anything."""
