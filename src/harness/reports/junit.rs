//! A run as JUnit XML, with a suite for each implementation.

use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

use super::terminal;
use crate::harness::results::{CaseResult, Departure, Grade, Results};
use crate::support::text::one_line;

pub fn render(results: &Results) -> anyhow::Result<String> {
    let mut report = Report::new("rootsig");
    for implementation in &results.implementations {
        let mut suite = TestSuite::new(&implementation.name);
        suite.add_property(("description", &*one_line(&implementation.description)));
        suite.add_property(("level", results.level.name()));
        suite.add_test_cases(results.of(&implementation.name).map(test_case));
        report.add_test_suite(suite);
    }
    // These fail the run without being a failed case, and a CI page must not show green for it.
    let mut baseline = TestSuite::new("baseline");
    for departure in &results.baseline_departures {
        if matches!(departure.kind, Departure::UnexpectedPass | Departure::StaleEntry) {
            let mut status = TestCaseStatus::non_success(NonSuccessKind::Failure);
            status.set_message(departure.kind.name());
            let mut case = TestCase::new(&*one_line(&departure.case), status);
            case.set_classname(format!("baseline.{}", departure.implementation));
            baseline.add_test_case(case);
        }
    }
    if !baseline.test_cases.is_empty() {
        report.add_test_suite(baseline);
    }
    Ok(report.to_string()?)
}

fn test_case(result: &CaseResult) -> TestCase {
    let mut status = match result.status {
        Grade::Passed => TestCaseStatus::success(),
        Grade::Failed => TestCaseStatus::non_success(NonSuccessKind::Failure),
        Grade::Known | Grade::Excused | Grade::Skipped => TestCaseStatus::skipped(),
    };
    if let Some(reason) = &result.reason {
        status.set_message(format!("{}: {}", result.status, one_line(reason)));
    }
    if result.status == Grade::Failed {
        status.set_description(terminal::failure(result, None));
    }
    let mut case = TestCase::new(&*one_line(&result.case), status);
    case.set_classname(format!("{}.{}", result.implementation, one_line(result.topic())));
    if !result.not_observed.is_empty() {
        let details: Vec<_> = result.not_observed.iter().map(|detail| detail.name()).collect();
        case.set_system_out(format!("not observed: {}", details.join(", ")));
    }
    case
}
