"""A study's one plot: each arm's mean on each repeated scale, wave by wave."""

from matplotlib.figure import Figure

from otherchair.bot.reports.estimates import Estimate
from otherchair.bot.reports.study_export import StudyData
from otherchair.bot.reports.study_scores import occasions, scored

# Told apart with any common colour blindness, and in grey by their markers.
_STYLES = (("#0072B2", "o"), ("#D55E00", "s"), ("#009E73", "^"), ("#555555", "D"))
_ACROSS = 2


def study_figure(data: StudyData) -> Figure:
    design, people, asked = data.study.design, scored(data), occasions(data)
    forms = {name: some[0] for (_, name), some in asked.items()}
    waves = {name: [wave for wave, form in asked if form == name] for name in forms}
    repeated = [name for name in forms if len(waves[name]) > 1] or [*forms]
    panels = [(name, scale) for name in repeated for scale in forms[name].scales]
    across, down = max(1, min(_ACROSS, len(panels))), max(1, -(-len(panels) // _ACROSS))
    figure = Figure(figsize=(max(6.5, 4.6 * across), 1.2 + 3.2 * down), dpi=130, layout="constrained")
    title = f"Study {design.id}{' (SIMULATED participants)' if data.simulated else ''}"
    figure.suptitle(f"{title}\nMeans with 95% intervals, cut at the scale's ends; n is under each", fontsize=10)
    for place, (name, scale) in enumerate(panels, 1):
        form, axes = forms[name], figure.add_subplot(down, across, place)
        low, high = form.ratings[0], form.ratings[-1]
        axes.set_title(f"{name}: {form.scales[scale].said_in('en')}", fontsize=10)
        axes.set(ylim=(low - (high - low) / 9, high), yticks=form.ratings, ylabel="Mean item rating")
        axes.set(xlim=(-0.5, len(waves[name]) - 0.5), xticks=range(len(waves[name])), xticklabels=waves[name])
        for number, (arm, (colour, marker)) in enumerate(zip(design.arms, _STYLES, strict=False)):
            points, aside = {}, 0.18 * (number - (len(design.arms) - 1) / 2)
            for at, wave in enumerate(waves[name]):
                means = (one.mean(wave, name, scale) for one in people if one.about.arm is arm)
                if values := [mean for mean in means if mean is not None]:
                    points[at + aside] = found = Estimate.of(values)
                    axes.vlines(at + aside, max(low, found.low), min(high, found.high), color=colour)
                axes.text(at + aside, low - (high - low) / 12, str(len(values)), color=colour, ha="center", fontsize=7)
            label = arm.replace("_", " ") if place == 1 else None
            axes.plot([*points], [one.mean for one in points.values()], marker=marker, color=colour, lw=1, label=label)
    if panels:
        figure.legend(loc="outside lower center", ncols=len(design.arms), frameon=False, fontsize=9)
    return figure
