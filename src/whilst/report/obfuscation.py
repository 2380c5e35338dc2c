"""Kacmarcik & Gamon's tables, with the paper's numbers beside ours."""

from collections.abc import Mapping

import numpy as np

from whilst.report.obfuscation_plots import crowd_name, rankings_figure, svms_figure, unmasking_figure
from whilst.report.reproduction import Plot, Section, Table, percent
from whilst.research.obfuscation.experiment import EDITED, LEAST_RATE, PUSH, SHOWN, Obfuscation, Trial
from whilst.research.obfuscation.ranking import Term, frequent_terms
from whilst.research.obfuscation.svms import FOLDS, WORD_LISTS

_PAPER_TABLE_1 = {"while": "36 / 0 / 0", "whilst": "1 / 12 / 9"}
_PAPER_WORDS = "(recalled: upon on powers) there to men by ; less in at those and any"


def obfuscation_sections(result: Obfuscation) -> list[Section]:
    return [part(result) for part in (_overview, _table_1, _rankings, _edits, _svms, _rules, _unmasking)]


def _overview(result: Obfuscation) -> Section:
    main, own = result.main, result.is_writer
    hidden = sum(~np.any([judgement.named[:, -1] for judgement in main.judgements.values()], axis=0))
    rows = [
        ("Majority baseline (%)", 78.46, percent(max(own.mean(), 1 - own.mean()), 2)),
        ("Distinct tokens", 8674, len(result.known.vocabulary)),
        ("Words that DTR ranks", 2477, len(result.ranking)),
        ("The first two", "upon whilst", " ".join(term.token for term in result.ranking[:2])),
        ("Words in DTR(0.001)", 35, len(frequent_terms(result.ranking, LEAST_RATE))),
        (f"Its first {EDITED}", _PAPER_WORDS, " ".join(term.token for term in main.terms)),
        ("Changes per 1,000 words", 14.2, _cost(main)),
        ("Mean growth of a draft (tokens)", 19.58, round(float(main.changes.sum(axis=1).mean()), 2)),
        ("Drafts that no SVM gives to their writer", "12 of 12", f"{hidden} of {len(result.draft_names)}"),
        ("Fall in confidence, SVM30 (%)", 84.42, percent(main.mean_fall(["SVM30"]), 2)),
        ("Its standard deviation (%)", 12.51, percent(main.falls("SVM30").std(ddof=1), 2)),
        ("Fall in confidence, all five (%)", 86.86, percent(main.mean_fall(), 2)),
        ("Fall in confidence without SVM03 (%)", 83.82, percent(main.mean_fall(list(WORD_LISTS)[:-1]), 2)),
    ]
    return Section(
        f"Kacmarcik and Gamon 2006 on {result.case}",
        f"The writer is {result.writer}, with {own.sum()} known documents and {len(result.draft_names)} drafts, "
        f"against {(~own).sum()} documents by {crowd_name(result)}. The paper's numbers are for Madison against "
        "Hamilton in the Federalist, and compare only with that case. Token counts depend on the edition. The paper's "
        "trees came from WinMine, which places thresholds in its own way, while these are entropy stumps with midway "
        f"thresholds, so ranks and costs differ. Each word moves past its threshold, {PUSH:.0%} of the way on to the "
        "other authors' median. As in the paper, only feature vectors are edited, never text.",
        [Table("comparison", ("Figure", "Paper", "Here"), rows)],
    )


def _table_1(result: Obfuscation) -> Section:
    groups = result.known.take(~result.is_writer), result.known.take(result.is_writer), result.drafts
    rows = []
    for word, paper in _PAPER_TABLE_1.items():
        counts = [group.table[:, group.columns([word])] for group in groups]
        rows.append((word, *(int(own.sum()) for own in counts), int(np.count_nonzero(counts[-1])), paper))
    header = "Word", crowd_name(result), result.writer, "Drafts", "Drafts that have it", "Paper"
    text = "The paper counts Hamilton, Madison and the disputed papers, 6 of which have whilst."
    return Section("While and whilst (Table 1)", text, [Table("table-1-while-whilst", header, rows)])


def _rankings(result: Obfuscation) -> Section:
    ranks, top = {term.token: term.rank for term in result.ranking}, result.commonest[:SHOWN]
    rare = len(result.ranking) - len(frequent_terms(result.ranking, LEAST_RATE))
    rates = result.known.table[:, :SHOWN].sum(axis=0) / result.known.tokens.sum()
    frequent = [
        (token, round(1000 * rate, 1), ranks.get(token, "none")) for token, rate in zip(top, rates, strict=True)
    ]
    trials = {
        "DTR alone": result.dtr_alone,
        "Its rare words alone": result.rare_alone,
        "Frequency alone": result.frequency_alone,
        "DTR(0.001)": result.main,
    }
    sizes = [(rate, len(frequent_terms(result.ranking, rate))) for rate in (0.01, 0.002, LEAST_RATE, 0.0005, 0.0001)]
    alone, rarer = result.dtr_alone, result.rare_alone
    return Section(
        "Three rankings (Tables 2 and 3, Figures 1 and 2)",
        "DTR alone failed in the paper: half the drafts stayed with Madison. It is as weak as its first words are "
        "rare, since a rare word often leaves nothing to change in a draft, and an analyst may not count it. Here "
        f"{rare:,} of its {len(result.ranking):,} words are too rare for DTR(0.001), and so are "
        f"{sum(term.peak_rate <= LEAST_RATE for term in alone.terms)} of the first {len(alone.terms)}. After those "
        f"first words SVM30 names the writer in {alone.named('SVM30')} of {len(result.draft_names)} drafts, and "
        f"after the best {len(rarer.terms)} rare words instead in {rarer.named('SVM30')}. Frequency alone fails where "
        "common words don't separate the authors, and so have no threshold to move past. Here "
        f"{len(result.frequency_alone.terms)} of the {SHOWN} commonest tokens have one; after them SVM30 names the "
        f"writer in {result.frequency_alone.named('SVM30')}.",
        [
            _outcomes("rankings", "Ranking", trials),
            Plot("figures-1-2-rankings", rankings_figure(result)),
            _terms("table-2-dtr", result, alone),
            Table("table-3-frequency", ("Token", "Rate per 1,000", "DTR rank"), frequent),
            Table("dtr-sizes", ("p", "Words in DTR(p)"), sizes),
            Table("dtr-all", _TERM_HEADER, [_term(term) for term in result.ranking]),
        ],
    )


def _edits(result: Obfuscation) -> Section:
    main = result.main
    rows = [
        (name, int(words), int(own[own > 0].sum()), int(-own[own < 0].sum()), round(float(cost), 1))
        for name, words, own, cost in zip(result.draft_names, result.drafts.words, main.changes, main.cost, strict=True)
    ]
    by_word = [(name, *own.tolist()) for name, own in zip(result.draft_names, main.changes, strict=True)]
    return Section(
        "The changes (Tables 4 and 7)",
        "A positive change is an insertion and a negative one a deletion. Rates are per 1,000 tokens, marks included. "
        f"Of the {len(main.terms)} words, {np.count_nonzero(~main.changes.any(axis=0))} need no change in any draft. "
        "That is many when the writer's known documents share a subject that the drafts lack.",
        [
            _terms("table-4-dtr-0.001", result, result.by_depth[max(result.by_depth)]),
            Table("table-7-changes", ("Draft", "Words", "Insertions", "Deletions", "Changes per 1,000 words"), rows),
            Table("changes-by-word", ("Draft", *(term.token for term in main.terms)), by_word),
        ],
    )


def _svms(result: Obfuscation) -> Section:
    main = result.main
    rows = [
        (
            svm,
            main.named(svm, 0),
            main.named(svm),
            percent(main.mean_fall([svm]), 2),
            percent(main.falls(svm).std(ddof=1), 2),
        )
        for svm in WORD_LISTS
    ]
    steps = [
        (svm, name, moved, round(float(confidence), 4))
        for svm, judgement in main.judgements.items()
        for name, curve in zip(result.draft_names, judgement.confidence, strict=True)
        for moved, confidence in enumerate(curve)
    ]
    return Section(
        "The five SVMs (Tables 5 and 6, Figure 3)",
        "They are linear, on rates per 1,000, with Platt's probabilities. A draft counts as named if either the "
        "probability or the side of the boundary says so. A fall is a share of the confidence before the edits. "
        "SVM11's words are as the paper prints them, SVM70's and SVM30's are from third parties, and SVM08's and "
        "SVM03's are recalled, not checked.",
        [
            Table("table-5-words", ("SVM", "Words"), list(WORD_LISTS.items())),
            Table("table-6-confidence", ("SVM", "Named before", "Named after", "Mean fall (%)", "Deviation (%)"), rows),
            Plot("figure-3-svms", svms_figure(result)),
            Table("confidence-curves", ("SVM", "Draft", "Words moved", "Confidence"), steps),
        ],
    )


def _rules(result: Obfuscation) -> Section:
    trials = {f"{push:.0%}": trial for push, trial in result.by_push.items()}
    return Section(
        "How far past the threshold",
        "The paper stops at WinMine's thresholds. A midway threshold is only a boundary, so each row moves the same "
        f"words another share of the way from there to the other authors' median. The other tables use {PUSH:.0%}, "
        "the least of these that reaches the paper's fall on the Federalist. The last row has the same edits judged "
        "by SVMs on z-scores.",
        [_outcomes("rules", "Share of the way", {**trials, f"{PUSH:.0%}, z-scores": result.z_scores})],
    )


def _unmasking(result: Obfuscation) -> Section:
    runs = {"all": result.unmasked, "equal": result.unmasked_equal}
    costs = [
        (len(trial.terms), _cost(trial), *(percent(np.abs(run.gap(depth)).mean()) for run in runs.values()))
        for depth, trial in result.by_depth.items()
    ]
    curves = [
        (kind, len(trial.terms), step, *(round(float(accuracy), 4) for accuracy in accuracies))
        for kind, run in runs.items()
        for depth, trial in result.by_depth.items()
        for step, accuracies in enumerate(
            zip(run.crowd_writer, run.crowd_drafts[depth], run.writer_drafts[depth], strict=True)
        )
    ]
    pairs = "Others v. writer", "Others v. drafts", "Writer v. drafts"
    gaps = "Mean gap (points)", "Mean gap, equally many documents"
    return Section(
        "Unmasking (Figures 4 and 5, Table 8)",
        f"Linear SVMs tell two sets of documents apart by the {len(result.commonest)} commonest tokens, in {FOLDS} "
        "folds. Each round drops the strongest token for either side; the paper does not say how many it drops. It "
        "found that edits raise the writer's curve, and that more edits narrow its gap to Hamilton's without closing "
        "it. Where one side has more documents, guessing that side lifts a curve whatever the style, so everything "
        "is also run with equally many.",
        [
            Table("table-8-depth", ("Words moved", "Changes per 1,000 words", *gaps), costs),
            Plot("figures-4-5-unmasking", unmasking_figure(result)),
            Table("unmasking-curves", ("Documents", "Words moved", "Round", *pairs), curves),
        ],
    )


_TERM_HEADER = "DTR rank", "Token", "Threshold", "Move", "Target"


def _term(term: Term) -> tuple[object, ...]:
    side = "below" if term.lower else "above"
    return term.rank, term.token, round(1000 * term.threshold, 3), side, round(1000 * term.target(PUSH), 3)


def _terms(name: str, result: Obfuscation, trial: Trial) -> Table:
    rows = [(*_term(term), int(change)) for term, change in zip(trial.terms, trial.changes[0], strict=True)]
    return Table(name, (*_TERM_HEADER, f"Changes in {result.draft_names[0]}"), rows)


def _outcomes(name: str, heading: str, trials: Mapping[str, Trial]) -> Table:
    rows = [
        (label, _cost(trial), percent(trial.mean_fall()), *map(trial.named, WORD_LISTS))
        for label, trial in trials.items()
    ]
    return Table(
        name, (heading, "Changes per 1,000 words", "Mean fall (%)", *(f"Named by {s}" for s in WORD_LISTS)), rows
    )


def _cost(trial: Trial) -> float:
    return round(float(trial.cost.mean()), 1)
