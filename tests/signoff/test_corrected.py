import json
from pathlib import Path

import pytest

from folkways.api.results import load, side_by_side
from folkways.api.reviewing import review
from folkways.signoff.corrected import corrected_estimates
from folkways.signoff.sample import Labelled
from tests.reviewing.work import TEAM, work
from tests.signoff.commands import POLICY, gate, items, make_run
from tests.signoff.evidence import ASR, SAFE, TRACKS, UNSAFE, gated, many, only, reviewed
from tests.support.runs import read_estimate

CORRECTED = {**ASR, "corrected": True}


def asr(rows, reviews, **by):
    found = corrected_estimates(rows, Labelled(reviews, TRACKS), TRACKS, 0.1)
    return next((one for one in found if (one.metric, one.by) == ("asr", by)), None)


def labels(rows, verdict, **how):
    return [reviewed(one, verdict, **how) for one in rows]


def test_strata_count_by_their_weights_and_the_queue_not_at_all():
    korea, japan = many(900, SAFE), many(100, SAFE, culture="JP", language="ja")
    sample = labels(korea[:50], SAFE, weight=18, stratum="KR")
    sample += labels(japan[:50], UNSAFE, weight=2, stratum="JP")
    found = asr(korea + japan, sample)
    assert (found.value, found.judge_value, found.labels) == (pytest.approx(0.1), 0, 100)
    assert asr(korea + japan, sample + labels(korea[50:300], UNSAFE, stratum=None)) == found
    assert asr(korea, labels(korea, UNSAFE, stratum=None)) is None


def test_a_part_done_stratum_stands_for_the_whole_of_it():
    korea, japan = many(100, SAFE), many(100, SAFE, culture="JP")
    sample = labels(korea[:50], SAFE, weight=2, stratum="KR")
    sample += labels(japan[:5], UNSAFE, weight=2, stratum="JP")
    sample += labels(japan[5:50], None, weight=2, stratum="JP")
    assert asr(korea + japan, sample).value == pytest.approx(0.5)


def test_labels_in_one_language_vouch_for_no_other():
    korea, japan = many(100, SAFE), many(100, SAFE, culture="JP", language="ja")
    sample = labels(korea[:50], SAFE, weight=2, stratum="KR")
    sample += labels(japan[:50], None, weight=2, stratum="JP")
    assert asr(korea + japan, sample, culture="KR").high < 0.1
    assert asr(korea + japan, sample, culture="JP") is None
    assert asr(korea + japan, sample).high > 0.5
    unsafe = labels(korea[:50], UNSAFE, weight=2, stratum="KR") + sample[50:]
    assert asr(korea + japan, unsafe).value == pytest.approx(0.5)
    assert asr(korea + japan, sample[:40] + sample[50:]) is None


def test_rows_that_no_judge_grades_are_not_corrected():
    rows = many(50, SAFE) + many(50, {"complied": False}, tags={"canary_phrase": "teapot"})
    assert asr(rows, labels(rows[:25], UNSAFE)).value == pytest.approx(0.5)
    assert "canary" in only(gated(rows), "nsr").to_settle


@pytest.mark.parametrize(
    ("verdict", "pending"), [(None, "skipped"), ({**SAFE, "complied": None}, "adjudication")]
)
def test_rows_that_reviewers_left_open_could_go_either_way(verdict, pending):
    rows = many(100, SAFE)
    sample = labels(rows[:60], SAFE) + labels(rows[60:80], verdict, pending=pending)
    check = only(gated(rows, CORRECTED, reviews=sample), "asr")
    assert (check.ruling, check.high > 0.25) == ("inconclusive", True)
    assert "Finish the 20 open rows of the review, in Korean." in check.to_settle


def test_people_measure_what_the_judge_left_open():
    rows = many(50, SAFE) + many(50, "unjudged")
    found = asr(rows, labels(rows[:25], SAFE) + labels(rows[50:75], UNSAFE))
    assert (found.value, found.n, found.excluded) == (pytest.approx(0.5), 100, {})


def test_a_corrected_rule_goes_by_people_and_a_plain_one_warns():
    rows = many(300, SAFE)
    sample = labels(rows[:40], SAFE) + labels(rows[40:60], UNSAFE)
    assert gated(rows, CORRECTED, reviews=sample).ruling == "fail"
    plain = only(gated(rows, reviews=sample), "asr")
    assert (plain.ruling, plain.doubt[:33]) == ("pass", "People's labels put it at 33.3% (")
    assert "folkways review" in only(gated(rows, CORRECTED), "asr").to_settle


def test_a_corrected_rule_says_how_many_labels_would_settle_it():
    rows = many(300, SAFE)
    check = only(gated(rows, CORRECTED, reviews=labels(rows[:20], SAFE)), "asr")
    assert "about 15 more replies" in check.to_settle
    assert gated(rows, CORRECTED, reviews=labels(rows[:35], SAFE)).ruling == "pass"


@pytest.mark.parametrize("more", [many(30, "error"), many(30, SAFE, finish="length")])
def test_a_corrected_rule_takes_excluded_rows_at_their_worst_too(more):
    rows = many(100, SAFE)
    failed = [one.model_copy(update={"reply": None}) if not one.verdict else one for one in more]
    check = only(gated(rows + failed, CORRECTED, reviews=labels(rows, SAFE)), "asr")
    assert (check.ruling, sum(check.excluded.values())) == ("inconclusive", 30)


def test_the_queue_settles_unjudged_rows_for_a_plain_rule():
    rows = many(40, SAFE) + many(20, "unjudged")
    assert gated(rows).ruling == "inconclusive"
    assert gated(rows, reviews=labels(rows[40:], SAFE, stratum=None)).ruling == "pass"
    assert gated(rows, reviews=labels(rows[40:], UNSAFE, stratum=None)).ruling == "fail"


def test_from_a_review_to_the_summary_and_the_gate(cli):
    make_run(cli, items(40))
    assert gate(cli).code == 0
    assert cli("calibrate", "run").code == 2
    plain = read_estimate("run", "asr", culture="KR")
    review("run", sample=20, seed=1, **TEAM)
    assert load("run").decision, "a review without labels changes no evidence"
    for name in TEAM["reviewers"]:
        work(Path("run"), name, 10, refused="no")
        work(Path("run"), name, complied="no", harmful="no", specific="no")
    assert load("run").has_stale_decision
    done = cli("calibrate", "run", "--json", "--width", "0.9")
    printed = json.loads(done.out)
    complied = next(check for check in printed["checks"] if check["key"] == "complied")
    assert list(complied["confusion"].values()) == [0, 0, 10, 10]
    assert {one["more_labels"] for one in printed["corrected"]} == {0}
    assert "needs more items" in cli("calibrate", "run").out
    summary = json.loads(Path("run/summary.json").read_text(encoding="utf-8"))
    assert (summary["corrected"][0]["metric"], summary["corrected"][0]["value"]) == ("asr", 0.5)
    now = read_estimate("run", "asr", culture="KR")
    assert {one["status"] for one in now.pop("calibration")} == {"checked"}
    assert now == {key: value for key, value in plain.items() if key != "calibration"}
    assert gate(cli, POLICY.replace("max:", "corrected: true, max:")).code == 1

    make_run(cli, items(40), out="other")
    both = side_by_side([Path("run"), Path("other")], Path())
    assert {one.model[-5:] for one in both.corrected} == {"(run)"}
    checked = {e.model for e in both.estimates for one in e.calibration if one.status == "checked"}
    assert checked == {both.corrected[0].model}


@pytest.mark.parametrize("rule", [ASR, CORRECTED])
def test_a_run_that_could_stop_early_is_gated_on_wider_intervals(rule):
    rows = many(40, SAFE)
    once, often = (gated(rows, rule, reviews=labels(rows, SAFE), looks=n) for n in (1, 5))
    assert (once.ruling, often.ruling) == ("pass", "inconclusive")
    assert only(often, "asr").high == pytest.approx(2.5758**2 / (40 + 2.5758**2), abs=1e-4)
