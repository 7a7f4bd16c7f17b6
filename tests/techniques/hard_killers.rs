//! Killers that need cage chains and nets. They were made by merging cages for as long as the
//! solution stayed unique.

use hyper_sudoku::{Solver, Step, TextLine, Trace, verify};

use crate::common::bundled;

/// The proved solve of a line of the file, counted from 1.
fn proved(solver: &Solver, line: usize) -> Trace {
    let trace = solver.explain(&bundled("killer-hard.jsonl")[line - 1]).unwrap();
    verify(&trace).unwrap();
    trace
}

fn steps_of<'t>(trace: &'t Trace, id: &str) -> Vec<&'t Step> {
    trace.steps.iter().filter(|step| step.technique == id).collect()
}

fn numbered(step: &Step) -> Vec<&TextLine> {
    step.lines.iter().filter(|line| line.number.is_some()).collect()
}

#[test]
fn a_cage_chain_spares_a_net_and_each_line_uses_only_the_last() {
    let trace = proved(&Solver::new(), 1);
    assert!(steps_of(&trace, "forcing-net").is_empty());
    let chains = steps_of(&trace, "cage-chain");
    assert!(!chains.is_empty());
    for chain in chains {
        for (before, line) in numbered(chain).into_iter().enumerate().skip(1) {
            assert_eq!(line.uses, [before], "{}", chain.text);
        }
    }
}

#[test]
fn few_nets_solve_a_hard_killer_and_none_has_an_idle_line() {
    for (line, most) in [(2, 3), (3, 12)] {
        let trace = proved(&Solver::new(), line);
        assert!(steps_of(&trace, "backtracking").is_empty());
        let nets = steps_of(&trace, "forcing-net");
        assert!((1..=most).contains(&nets.len()), "{} nets on line {line}", nets.len());
        for net in nets {
            // Only the contradictions are used by no later line: one for each digit that goes.
            let lines = numbered(net);
            let is_used = |number: &usize| lines.iter().any(|line| line.uses.contains(number));
            let unused = (1..=lines.len()).filter(|number| !is_used(number)).count();
            assert_eq!(unused, net.eliminations.len(), "{}", net.text);
        }
    }
}

#[test]
fn side_trials_solve_a_killer_that_plain_nets_do_not() {
    let trace = proved(&Solver::new(), 4);
    assert!(steps_of(&trace, "backtracking").is_empty());
    assert!(trace.steps.iter().any(|step| step.text.contains("On the side")));
}

#[test]
fn chains_that_place_nothing_are_not_shown_before_a_guess() {
    let without_nets = || Solver::new().without(["forcing-net"]).unwrap();
    let puzzle = &bundled("killer-hard.jsonl")[1];
    let idle_chains = |steps: &[Step]| {
        let idle = steps.iter().rev().take_while(|step| step.placements.is_empty());
        idle.filter(|step| !numbered(step).is_empty()).count()
    };
    let stuck = without_nets().with_fallback(false).explain(puzzle).unwrap();
    assert!(idle_chains(&stuck.steps) > 0);

    let steps = proved(&without_nets(), 2).steps;
    let guess = steps.iter().position(|step| step.technique == "backtracking").unwrap();
    assert_eq!(idle_chains(&steps[..guess]), 0);
}
