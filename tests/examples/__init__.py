"""What the tests that walk every operation cannot work out from its types. Each module here adds its area's.

NAMED_THINGS: arguments that name something which must be made first, as `function(scene, caller)`.
EXAMPLES: fixed arguments, which the conformance check also takes.
REFUSALS: a phrase of the error that the operation gives past the role check, where nothing is set up for it.
"""

import pkgutil
from importlib import import_module

_MODULES = [import_module(each.name) for each in pkgutil.iter_modules(__path__, f"{__name__}.")]
NAMED_THINGS, EXAMPLES, REFUSALS = (
    {name: value for module in _MODULES for name, value in getattr(module, kind, {}).items()}
    for kind in ("NAMED_THINGS", "EXAMPLES", "REFUSALS")
)
