"""The hooks, a module for each topic. An implementation may leave out arguments that it does not need.

A hook that is given a board runs only where its plugin is switched on.
"""

import pkgutil
from importlib import import_module

MODULES = [import_module(each.name) for each in pkgutil.iter_modules(__path__, f"{__name__}.")]
SPECS = {name: spec for module in MODULES for name, spec in vars(module).items() if name.startswith("otter_")}
