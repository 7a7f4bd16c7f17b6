//! Twelve cells in four boxes that three digits cannot fill.

use hyper_sudoku::plugin::*;

/// The eleven cells that have only the three digits.
const PATTERN: Role = Role::new("pattern");
/// The twelfth, with its other candidates.
const GUARDIAN: Role = Role::new("guardian");

pub(crate) struct Tridagon;

impl Technique for Tridagon {
    const ABOUT: About = About::new("tridagon", "Tridagon", Rating::tenths(84))
        .summary("twelve cells in four boxes that three digits cannot fill")
        .lesson(
            "Take four boxes at the corners of a rectangle, and in each a trio of cells in \
             three different rows and columns. A trio either falls to the right, like the long \
             diagonal from the top left, or rises to the right; it may wrap round the edge of \
             its box.\n\n\
             Suppose that all twelve cells held 1, 2 or 3. Read in order, a trio runs forwards \
             (123, 231 or 312) or backwards. Two trios in the same rows must run the same way \
             from top to bottom, or some row repeats a digit. Two in the same columns must run \
             the same way from left to right. A rising trio runs one way downwards and the \
             other way across. So with one or three rising trios, going once round the four \
             boxes turns forwards into backwards, which is impossible.\n\n\
             If just one of the twelve cells has other candidates, it must take one of those, \
             and loses the three digits. Most of the hardest puzzles known today turn on this \
             pattern.",
        )
        .example(concat!(
            r#"{"variant": "classic", "givens": ""#,
            "..7.65.98..94.76.556..8.7...7.59.84.4.57.89.698...6.57..8...579.9..5..6365..7918.",
            r#""}"#
        ));

    fn applies_to<const W: usize>(&self, rules: &Rules<W>) -> bool {
        rules.size().side() == 9
    }

    fn find<const W: usize>(&self, grid: &Grid<W>, found: &mut Findings<W>) {
        let narrow = grid.cells_with_candidates(2) | grid.cells_with_candidates(3);
        let all = grid.rules().digits();
        for x in all {
            for y in all.after(x) {
                for z in all.after(y) {
                    let digits = DigitSet::of(x).with(y).with(z);
                    let others: CellSet<W> =
                        (all - digits).iter().map(|own| grid.places(own)).collect();
                    if (narrow - others).len() >= 11 {
                        find_on(digits, narrow - others, grid, found);
                    }
                }
            }
        }
    }

    fn tell(&self, step: &Deduction, story: &mut Story) {
        let rules = story.rules();
        let cells = step.cited_cells();
        let digits = step.role(PATTERN).digits;
        let guardian = step.role(GUARDIAN).cells;
        let trios =
            (rules.houses_meeting(cells) & rules.family(HouseKind::Box)).iter().map(|house| {
                let trio = cells & rules.cells(house);
                let slope = if rises(rules, trio) { "rise" } else { "fall" };
                text!("{trio} {slope} across {house}", trio, slope, house)
            });
        story.say(text!("{trios}.", trios = clauses(trios)));
        story.say(text!("all of these but {guardian} can hold only {digits}.", guardian, digits));
        story.say(text!(
            "trios in the same rows would have to take those digits in the same cyclic order from \
             top to bottom, and trios in the same columns from left to right. A rising trio \
             reverses the order between the two, and an odd number of them rise, so three digits \
             cannot fill all twelve cells."
        ));
        story.say(text!("so {guardian} takes another digit.", guardian));
        story.say_removals();
    }
}

/// `plain` are the cells that have no candidate besides the three digits.
fn find_on<const W: usize>(
    digits: DigitSet,
    plain: CellSet<W>,
    grid: &Grid<W>,
    found: &mut Findings<W>,
) {
    let rules = grid.rules();
    for boxes in rectangles_of_boxes(rules) {
        // Each way to choose a trio in the boxes so far, and whether an odd number of them rise.
        let mut choices = vec![(CellSet::EMPTY, false)];
        for house in boxes {
            let mut longer = Vec::new();
            for trio in trios(rules, rules.cells(house) & grid.open()) {
                for &(cells, is_odd) in &choices {
                    if ((cells | trio) - plain).has_at_most(1) {
                        longer.push((cells | trio, is_odd != rises(rules, trio)));
                    }
                }
            }
            choices = longer;
        }
        for (cells, _) in choices.into_iter().filter(|&(_, is_odd)| is_odd) {
            let guardian = cells - plain;
            let others = grid.candidates_in(guardian) - digits;
            if !others.is_empty() {
                let gone = Part::new(guardian, digits);
                found.push(
                    Deduction::new(Tridagon::ABOUT.rating)
                        .citing_cells(cells)
                        .with_role(PATTERN, Part::new(cells & plain, digits))
                        .with_role(GUARDIAN, Part { digits: others, ..gone })
                        .removing_each(gone.candidates()),
                );
            }
        }
    }
}

/// The rows, or the columns, that some cells are in.
fn lines<const W: usize>(rules: &Rules<W>, cells: CellSet<W>, kind: HouseKind) -> HouseSet {
    rules.houses_meeting(cells) & rules.family(kind)
}

/// Each four boxes of which two pairs share their rows, and the other two pairs their columns.
fn rectangles_of_boxes<const W: usize>(rules: &Rules<W>) -> Vec<[House; 4]> {
    // A jigsaw's region will do if it has a box's shape: the proof needs three rows and columns.
    let spans_three = |house, kind| lines(rules, rules.cells(house), kind).len() == 3;
    let is_square =
        |house| spans_three(house, HouseKind::Row) && spans_three(house, HouseKind::Column);
    let boxes = rules.family(HouseKind::Box).filter(is_square);
    let in_line = |house: House, kind| {
        let own = lines(rules, rules.cells(house), kind);
        boxes.after(house).filter(|other| lines(rules, rules.cells(other), kind) == own)
    };
    let mut rectangles = Vec::new();
    for first in boxes {
        for across in in_line(first, HouseKind::Row) {
            for down in in_line(first, HouseKind::Column) {
                let opposite = in_line(across, HouseKind::Column) & in_line(down, HouseKind::Row);
                rectangles.extend(opposite.iter().map(|opposite| [first, across, down, opposite]));
            }
        }
    }
    rectangles
}

/// Each three of a box's cells that are in different rows and columns.
fn trios<const W: usize>(rules: &Rules<W>, cells: CellSet<W>) -> Vec<CellSet<W>> {
    let crossing = rules.family(HouseKind::Row) | rules.family(HouseKind::Column);
    let clear_of = |cell: Cell| cells.after(cell) - rules.area(rules.houses_of(cell) & crossing);
    let mut trios = Vec::new();
    for first in cells {
        for second in clear_of(first) {
            for third in clear_of(first) & clear_of(second) {
                trios.push(CellSet::of(first).with(second).with(third));
            }
        }
    }
    trios
}

/// Whether a trio's columns, read from top to bottom, are an odd permutation.
fn rises<const W: usize>(rules: &Rules<W>, trio: CellSet<W>) -> bool {
    let column = |cell| lines(rules, CellSet::of(cell), HouseKind::Column).first();
    let inversions = |cell| trio.after(cell).filter(|later| column(later) < column(cell)).len();
    trio.iter().map(inversions).sum::<usize>() % 2 == 1
}
