"""pluggy's markers."""

import pluggy

hookspec = pluggy.HookspecMarker("otter")
hookimpl = pluggy.HookimplMarker("otter")
