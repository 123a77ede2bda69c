"""A check's figures in plain words."""

from crownsight.survey.checking import Figures


def statements(figures: Figures) -> list[str]:
    said = []
    if "corrected_trees" in figures:
        said.append(
            "The model counted {trees:,.0f} trees. Corrected by {plots} {reference}, there are {corrected_trees:,.0f} "
            "(95% interval {trees_low:,.0f} to {trees_high:,.0f}).".format_map(figures)
        )
        if bias := round(figures["bias_share"] or 0, 3):
            sure = not figures["trees_low"] <= round(figures["trees"], 6) <= figures["trees_high"]
            error = f"{abs(bias):.1%} too high" if bias > 0 else f"{abs(bias):.1%} too low"
            sentence = (
                "The model's count is {}." if sure else "The model's count is {}, which chance alone could explain."
            )
            said.append(sentence.format(error))
        said.append(
            "On a plot of {plot_mean_count:.1f} trees, it is off by {plot_mae:.1f} on average.".format_map(figures)
        )
        if figures["reference"] == "field plots":
            said.append(
                "The corrected total is of the trees that the crew counted, which may include some hidden from above. "
                "It holds if the plots were placed at random or on a grid."
            )
    if "corrected_cover" in figures:
        said.append(
            "The model mapped {canopy_cover:.1%} canopy cover, and agrees with {point_agreement:.0%} of {points} "
            "random points. Corrected by them, the cover is {corrected_cover:.1%} (95% interval {cover_low:.1%} to "
            "{cover_high:.1%}).".format_map(figures)
        )
    return said
