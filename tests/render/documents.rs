use std::collections::BTreeSet;

use hyper_sudoku::Solver;
use hyper_sudoku::render::{self, Detail, Markup, Walkthrough};
use pulldown_cmark::{Event, Parser, Tag};

use crate::puzzles::*;

#[test]
fn a_page_has_every_step_and_needs_nothing_else() {
    let trace = explain(&hard());
    let page = render::Walkthrough::new(&trace).html().unwrap();
    for number in 1..=trace.steps.len() {
        assert_eq!(page.matches(&format!(r#" id="step-{number}""#)).count(), 1);
    }
    let (markup, _script) = page.split_once("<script").unwrap();
    for link in markup.split("href=\"").skip(1) {
        let id = link.split('"').next().unwrap().strip_prefix('#').unwrap();
        assert!(page.contains(&format!(r#" id="{id}""#)));
    }
    assert!(!page.contains("src=") && !markup.contains("url("));
    let pictures = page.matches("role=\"img\"").count();
    assert!(page.len() < 8_000 * pictures, "{} bytes for {pictures} pictures", page.len());
}

#[test]
fn only_easy_steps_fold() {
    let trace = explain(&hard());
    let markdown = Walkthrough::new(&trace).detail(Detail::Full).markdown().unwrap().markdown;
    assert!(markdown.contains("\n## Steps "));
    for (number, step) in (1..).zip(&trace.steps) {
        let stands_out = markdown.contains(&format!("\n## Step {number}: "));
        let is_folded = markdown.contains(&format!("\n{number}. **"));
        assert_ne!(stands_out, is_folded, "step {number}");
        assert!(stands_out || !step.placements.is_empty(), "step {number}");
    }
}

#[test]
fn a_puzzle_of_singles_still_teaches_each_of_them() {
    let trace = explain(&mini());
    let markdown = render::Walkthrough::new(&trace).markdown().unwrap().markdown;
    assert!(trace.steps.iter().all(|step| markdown.contains(&format!(": {}\n", step.name))));
}

#[test]
fn a_tutorial_links_to_exactly_its_pictures() {
    let tutorial = render::Walkthrough::new(&explain(&hard())).markdown().unwrap();
    let links = Parser::new(&tutorial.markdown).filter_map(|event| match event {
        Event::Start(Tag::Image { dest_url, .. } | Tag::Link { dest_url, .. }) => {
            Some(dest_url.to_string())
        }
        _ => None,
    });
    let paths: Vec<_> = tutorial.pictures.iter().map(|picture| picture.path.clone()).collect();
    assert_eq!(links.collect::<Vec<_>>(), paths);
    assert_eq!(paths.iter().collect::<BTreeSet<_>>().len(), paths.len());
    assert!(tutorial.pictures.iter().all(|picture| texts(&picture.svg, "desc") != [""]));
    assert_eq!(tutorial, render::Walkthrough::new(&explain(&hard())).markdown().unwrap());
}

#[test]
fn the_reference_links_each_row_to_its_lesson() {
    let solver = Solver::new();
    let lessons =
        ["x-wing", "bug-plus-one"].map(|id| solver.lesson(id, Default::default()).unwrap());
    let markdown = render::catalogue(&lessons, Markup::Markdown).unwrap();
    assert!(markdown.contains("[BUG+1](#bug1)") && markdown.contains("\n## BUG+1\n"));
    assert!(!markdown.contains("!["));
    let page = render::catalogue(&lessons, Markup::Html).unwrap();
    assert!(page.contains(r##"href="#x-wing""##) && page.contains(r#"id="x-wing""#));
}
