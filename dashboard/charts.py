"""Charts in the dashboard's style. Each takes rows as dicts, and titles that are already translated.

They are Vega-Lite specifications: Altair would add a second to the first page, and a validation pass to each chart.
"""

from collections.abc import Mapping, Sequence
from typing import Any

import pandas as pd
import streamlit as st

Rows = Sequence[Mapping[str, Any]]
Spec = dict[str, Any]

TEAL, AMBER, GREY = "#0f6b62", "#b45309", "#64748b"
PALETTE = (TEAL, AMBER, "#4338ca", "#be185d", GREY, "#0369a1")
SCORE_SCALE = (0, 100)


def show(rows: Rows, spec: Spec, *, height: int = 260) -> None:
    """Draw any Vega-Lite specification over the rows."""
    st.vega_lite_chart(pd.DataFrame(rows), {"height": height, **spec}, width="stretch")


def bars(
    rows: Rows, *, label: str, value: str, title: str, series: str | None = None, domain: Sequence[float] | None = None
) -> None:
    """Horizontal bars in the rows' order, each with its value written beside it. `series` groups them side by side."""
    encoding: Spec = {
        "y": {"field": label, "type": "nominal", "sort": None, "title": None, "axis": {"labelLimit": 240}},
        "x": {"field": value, "type": "quantitative", "title": title, "scale": _scale(domain)},
    }
    if series:
        encoding["yOffset"] = {"field": series, "sort": None}
    bar = {"mark": {"type": "bar", "cornerRadiusEnd": 3}, "encoding": {"color": _colour(series)}}
    figure = {
        "mark": {"type": "text", "align": "left", "dx": 4, "fontSize": 11},
        "encoding": {"text": {"field": value, "type": "quantitative", "format": ".1~f"}},
    }
    show(
        rows,
        {"encoding": encoding, "layer": [bar, figure], "padding": {"right": 24, "bottom": 12}},
        height=90 + len(rows) * (16 if series else 28),
    )


def lines(
    rows: Rows,
    *,
    x: str,
    y: str,
    title: str,
    x_title: str | None = None,
    x_type: str = "ordinal",
    series: str | None = None,
    band: tuple[str, str] | None = None,
    domain: Sequence[float] | None = None,
    height: int = 260,
) -> None:
    """Lines, told apart by dashes as well as colour. `band` names the two fields of a shaded interval."""
    across: Spec = {"field": x, "type": x_type, "title": x_title, "axis": {"labelAngle": 0, "labelOverlap": True}}
    if x_type == "ordinal":
        across["sort"] = None
    elif x_type == "temporal":
        # A bare date is read as midnight in UTC. Local time would move it back a day in the Americas.
        across["scale"] = {"type": "utc", "padding": 16}
        across["axis"] |= {"format": "%m-%d", "values": sorted({row[x] for row in rows}), "labelSeparation": 8}
    up = {"field": y, "type": "quantitative", "title": title, "scale": _scale(domain)}
    dashes = {"strokeDash": {"field": series, "sort": None, "title": None}} if series else {}
    layers: list[Spec] = [
        {"mark": {"type": "line", "point": len(rows) <= 80, "tooltip": True}, "encoding": {"y": up, **dashes}}
    ]
    if band:
        interval = {"y": {**up, "field": band[0]}, "y2": {"field": band[1]}}
        layers.insert(0, {"mark": {"type": "area", "opacity": 0.15}, "encoding": interval})
    show(rows, {"encoding": {"x": across, "color": _colour(series)}, "layer": layers}, height=height)


def heatmap(
    rows: Rows,
    *,
    x: str,
    y: str,
    value: str,
    x_title: str,
    y_title: str,
    unshaded: str | None = None,
    number_format: str = ".0f",
    height: int = 300,
) -> None:
    """A grid of cells, each shaded by its value and showing it. Cells whose `unshaded` field is true stay white."""
    amount = {"field": value, "type": "quantitative"}
    encoding: Spec = {
        "x": {"field": x, "type": "ordinal", "title": x_title, "sort": None, "axis": {"labelAngle": 0}},
        "y": {"field": y, "type": "ordinal", "title": y_title, "sort": None},
    }
    for axis, field in (("x", x), ("y", y)):
        encoding[axis]["scale"] = {"domain": list(dict.fromkeys(row[field] for row in rows))}
    shade = {**amount, "legend": None, "scale": {"range": ["#f8fafc", "#f59e0b"], "zero": True, "interpolate": "rgb"}}
    layers = [
        {
            "transform": [{"filter": f"!datum.{unshaded}"}] if unshaded else [],
            "mark": {"type": "rect", "stroke": "white", "strokeWidth": 2},
            "encoding": {"color": shade},
        },
        {"mark": {"type": "text", "color": "#0f172a"}, "encoding": {"text": {**amount, "format": number_format}}},
    ]
    show(rows, {"encoding": encoding, "layer": layers}, height=height)


def _scale(domain: Sequence[float] | None) -> Spec:
    return {"domain": list(domain)} if domain else {}


def _colour(series: str | None) -> Spec:
    if series is None:
        return {"value": TEAL}
    legend = {"orient": "bottom", "labelLimit": 240}
    return {"field": series, "sort": None, "title": None, "scale": {"range": list(PALETTE)}, "legend": legend}
