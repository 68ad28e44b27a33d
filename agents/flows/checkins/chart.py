"""The progress chart: a picture for a phone, and the same in text for a terminal."""

import io
import threading
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from otherchair.agents.flows.checkins.chart_data import SCALES, Column, Marks

if TYPE_CHECKING:
    from matplotlib.axes import Axes

# Told apart with any common colour blindness, and neither says "good" or "bad".
_COLOURS = {"positive": "#0072B2", "negative": "#B8500A"}
_INK, _FAINT = "#333333", "#E3E3E3"
_MOST_DATES = 4
_SKETCH_STEPS = 5
# Matplotlib's fonts are shared between figures, and are not safe across threads.
_drawing = threading.Lock()


@dataclass(frozen=True)
class Chart:
    columns: Sequence[Column]
    dates: Sequence[str]
    titles: Mapping[str, str]
    before: str
    after: str
    single: str
    footnote: str

    def png(self) -> bytes:
        """Slow, so call it in a thread."""
        from matplotlib.figure import Figure
        from matplotlib.layout_engine import ConstrainedLayoutEngine
        from matplotlib.lines import Line2D

        with _drawing:
            figure = Figure(figsize=(5, 6), dpi=200, layout=ConstrainedLayoutEngine(h_pad=0.08, w_pad=0.12))
            panels = figure.subplots(len(SCALES), sharex=True)
            for scale, axes in zip(SCALES, panels, strict=True):
                self._panel(axes, scale)
            places = self._dated_places()
            panels[-1].set_xticks(places, [self.dates[place] for place in places])
            panels[-1].set_xlabel(self.footnote, fontsize=11, color=_INK, labelpad=10)
            kinds = [(self.before, "o", "white"), (self.after, "o", _INK), (self.single, "D", _INK)]
            keys = [Line2D([], [], ls="", marker=m, ms=8, mfc=fill, mec=_INK, label=text) for text, m, fill in kinds]
            figure.legend(
                handles=keys,
                loc="outside upper center",
                ncols=3,
                frameon=False,
                fontsize=12,
                handletextpad=0,
                columnspacing=1,
            )
            picture = io.BytesIO()
            figure.savefig(picture, format="png", metadata={"Software": None})
        return picture.getvalue()

    def sketch(self) -> str:
        margin = max(map(len, self.dates))
        ruler = "".join(f"{rating:<{_SKETCH_STEPS}}" for rating in range(1, 6)).rstrip()
        lines = [f"○ {self.before}   ● {self.after}   ◆ {self.single}", ""]
        for cells in ([self.titles[scale] for scale in SCALES], [ruler] * len(SCALES)):
            lines.append("   ".join([" " * margin, *(cell.ljust(len(ruler)) for cell in cells)]).rstrip())
        for date, column in zip(self.dates, self.columns, strict=True):
            lines.append("   ".join([date.rjust(margin), *(_track(column.marks[scale]) for scale in SCALES)]))
        return "\n".join([*lines, "", self.footnote])

    def _panel(self, axes: "Axes", scale: str) -> None:
        colour = _COLOURS[scale]
        axes.set_title(self.titles[scale], loc="left", fontsize=15, fontweight="bold", color=colour)
        axes.set(ylim=(0.7, 5.3), xlim=(-0.7, len(self.columns) - 0.3), yticks=range(1, 6), axisbelow=True)
        axes.grid(axis="y", color=_FAINT)
        axes.tick_params(labelsize=12, colors=_INK, left=False, bottom=scale == SCALES[-1])
        axes.spines[:].set_visible(False)
        starts = {place: column.marks[scale].start for place, column in enumerate(self.columns)}
        known = {place: start for place, start in starts.items() if start is not None}
        axes.plot(list(known), list(known.values()), color=colour, lw=1, alpha=0.3)
        for place, column in enumerate(self.columns):
            pair, single = column.marks[scale].pair, column.marks[scale].single
            aside = 0.17 if pair and single is not None else 0
            if pair:
                axes.plot([place - aside] * 2, pair, color=colour, lw=2.5, alpha=0.6)
                # The ring is the wider, so that it still shows when nothing changed.
                axes.plot(place - aside, pair[0], "o", ms=11, mfc="white", mec=colour, mew=1.5)
                axes.plot(place - aside, pair[1], "o", ms=7, color=colour)
            if single is not None:
                axes.plot(place + aside, single, "D", ms=5 if aside else 6.5, color=colour, alpha=0.75, mew=0)

    def _dated_places(self) -> list[int]:
        """Evenly spaced back from the latest, and no date twice."""
        step = -(-len(self.columns) // _MOST_DATES)
        places = {self.dates[place]: place for place in range(len(self.columns) - 1, -1, -step)}
        return sorted(places.values())


def _track(marks: Marks) -> str:
    def cell(rating: float) -> int:
        return round((rating - 1) * _SKETCH_STEPS)

    cells = ["·"] * (cell(5) + 1)
    if marks.pair:
        low, high = sorted(map(cell, marks.pair))
        cells[low:high] = "─" * (high - low)
    if marks.single is not None:
        cells[cell(marks.single)] = "◆"
    if marks.pair:
        cells[cell(marks.pair[0])], cells[cell(marks.pair[1])] = "○", "●"
    return "".join(cells)
