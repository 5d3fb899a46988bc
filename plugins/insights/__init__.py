"""Insights: how work flows through a board, and when it is likely to be done."""

from otter_plugins.insights import burning_up, flow, forecasting, marks, tables, view
from otter_plugins.insights.model import plugin

__all__ = ["burning_up", "flow", "forecasting", "marks", "plugin", "tables", "view"]
