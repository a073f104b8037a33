"""Unlabelled calibration pairs, which show a model's typical activations when it is quantised."""

_EVIDENCE = {
    "Lake Orva is a deep lake in the north of Norland, about 40 km from the coast.": (
        "Orva is a lake.",
        "Lake Orva lies in the south of Norland.",
        "how deep is lake orva",
    ),
    "The Iron Bridge ( 1932 film ) . It is an American drama directed by Ana Reyes and starring Tom Hale , "
    "Mira Voss and J. K. Lund . The film was nominated for two awards , but won neither .": (
        "The Iron Bridge is a 1987 comedy.",
        "Tom Hale was in a film directed by Ana Reyes.",
        "Mira Voss was born in Canada and only acts on television.",
    ),
    "In a randomised trial of 1,204 patients, low-dose aspirin did not reduce the risk of stroke "
    "(hazard ratio 0.97; 95% CI, 0.81 to 1.16), while bleeding was more frequent.": (
        "Aspirin prevents strokes.",
        "Aspirin increases bleeding in some patients.",
    ),
    "Two dogs are running through a field while a woman in a red coat watches.": (
        "Some animals are outdoors.",
        "Nobody is watching the dogs.",
    ),
    '"We have no plans to close the plant," a spokesman told reporters on Tuesday. Shares fell 3.5% after '
    "rumours spread online that the company's founder had resigned.": (
        "Company denies that its factory will shut",
        "The river floods every spring.",
    ),
    "Zoë Marchand (born 14 March 1971) is a French singer and writer. She released an album in 2004.": (
        "Zoë Marchand has never released an album.",
        "Marchand is a musician from France.",
    ),
    "yeah i don't know we used to go there a lot but it's just too far now": (
        "We still go there every week.",
    ),
    "Die Mühle wurde 1850 gebaut. El molino está junto al río. 这座磨坊在河边。": (
        "The mill is by a river.",
    ),
}
PROBES = [(statement, evidence) for evidence, statements in _EVIDENCE.items() for statement in statements]
