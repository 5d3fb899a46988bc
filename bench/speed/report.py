"""The table that is printed: each figure, what it is set against, and whether it meets its target."""


def heading(title: str) -> None:
    print(f"\n### {title}\n\n| | Otter | Against | Ratio | Target | Met |\n|---|---|---|---|---|---|", flush=True)


def ratio(what: str, ours: float, other: float, *, most: float = 0, least: float = 0, unit: str = "ms") -> None:
    value = ours / other
    _row(what, f"{_short(ours)} {unit}", f"{_short(other)} {unit}", f"{value:.2f}", *_verdict(value, most, least))


def faster(what: str, ours: float, other: float, *, least: float) -> None:
    value = other / ours
    _row(what, f"{_short(ours)} ms", f"{_short(other)} ms", f"{value:.1f} × faster", *_verdict(value, 0, least))


def figure(what: str, value: float, unit: str, *, most: float) -> None:
    _row(what, f"{_short(value)} {unit}".strip(), "", "", f"≤ {most:g}", "yes" if value <= most else "**no**")


def _verdict(value: float, most: float, least: float) -> tuple[str, str]:
    is_met = value <= most if most else value >= least
    return f"≤ {most:g}" if most else f"≥ {least:g}", "yes" if is_met else "**no**"


def _short(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 or value == int(value) else f"{value:.3g}"


def _row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)
