//! Grids whose blanks are empty fields or spaces, and whose rows end at their last digit.

use std::io::Read;

use crate::input::cells::alphabet::whole_number;
use crate::input::cells::guess::{is_proper, is_sound};
use crate::input::cells::row::Row;
use crate::input::cells::split::are_labels;
use crate::input::formats::grid;
use crate::input::record::Found;
use crate::input::text::lines::Lines;
use crate::input::text::plain::{Plain, has_any, is_number};
use crate::model::Size;
use crate::wording::counted;

const DELIMITERS: [char; 3] = ['\t', ',', ';'];
const MAX_FIELDS: usize = 18;
const MAX_LINE_BYTES: usize = 200;
/// More than two 16×16s.
const MAX_LINES: usize = 40;
/// Between the bands of a 16×16.
const MAX_BLANK_LINES: usize = 3;

#[derive(Default)]
pub struct Trimmed {
    /// The last line that is known to start no such grid.
    declined: usize,
}

impl Trimmed {
    /// Reads the grid that starts with `first`, if its rows lack their last, empty cells.
    pub fn read<R: Read>(
        &mut self,
        number: usize,
        first: &Plain,
        lines: &mut Lines<R>,
    ) -> Option<Found> {
        if number <= self.declined || !may_be_row(&first.text) {
            return None;
        }
        let mut texts = vec![(number, first.text.clone())];
        let mut blank_lines = 0;
        while texts.len() < MAX_LINES
            && let Some(line) = lines.peek(texts.len() - 1)
            && line.text.len() <= MAX_LINE_BYTES
            && let text = Plain::new(&line.text).text
            && may_be_row(&text)
        {
            blank_lines += usize::from(text.trim().is_empty());
            texts.push((line.number, text));
            // Numbers and blank lines are no grid, however many follow.
            if texts.len() == 4 && !texts.iter().any(|(_, text)| has_any(text, b" \t,;")) {
                return None;
            }
            if blank_lines > MAX_BLANK_LINES {
                break;
            }
        }
        let sheet = Sheet::of(&texts);
        // A number above whole rows is their heading, and is followed by another try.
        let has_heading = is_number(first.text.trim());
        let read = sheet.read().or_else(|| sheet.fault(has_heading));
        let Some((found, count)) = read else {
            self.declined = if has_heading { number } else { texts[sheet.paragraph() - 1].0 };
            return None;
        };
        lines.skip(count - 1);
        Some(found)
    }
}

/// Whether the line holds only digits and what parts them, with no sign for a blank.
fn may_be_row(line: &str) -> bool {
    if line.len() > MAX_LINE_BYTES {
        false
    } else if line.contains(DELIMITERS) {
        let fields: Vec<_> = line.split(DELIMITERS).map(bare).collect();
        let is_cell = |field: &str| {
            (field.len() <= 2 && field.chars().all(char::is_alphanumeric))
                || whole_number(field).is_some()
        };
        // One slip leaves it a row, whose fault can then be named.
        let may_slip = fields.len() > 3 && fields.contains(&"") && fields.last() != Some(&"");
        let mut others = fields.iter().filter(|field| !is_cell(field));
        let is_slip = |field: &&str| may_slip && field.contains(char::is_alphanumeric);
        fields.len() <= MAX_FIELDS && others.next().is_none_or(is_slip) && others.next().is_none()
    } else {
        let is_lone = whole_number(bare(line)).unwrap_or(bare(line)).len() == 1
            && line.contains(char::is_alphanumeric);
        is_lone || (line.len() < 20 && line.chars().all(|sign| matches!(sign, ' ' | '1'..='9')))
    }
}

fn bare(field: &str) -> &str {
    field.trim_matches([' ', '"'])
}

struct SheetRow<'a> {
    number: usize,
    fields: Vec<&'a str>,
}

impl SheetRow<'_> {
    fn filled(&self) -> usize {
        self.fields.iter().filter(|field| !bare(field).is_empty()).count()
    }

    fn is_blank_line(&self) -> bool {
        self.fields.len() <= 1 && self.filled() == 0
    }

    fn ends_empty(&self) -> bool {
        self.fields.len() > 1 && self.fields.last().is_some_and(|field| bare(field).is_empty())
    }
}

/// Lines that may be such rows, and the blank lines among them.
struct Sheet<'a> {
    /// None if a cell is a place on the line.
    delimiter: Option<char>,
    rows: Vec<SheetRow<'a>>,
}

impl<'a> Sheet<'a> {
    fn of(texts: &'a [(usize, String)]) -> Self {
        let top = || texts.iter().take(4).map(|(_, text)| text);
        let delimiter = top().find_map(|text| text.chars().find(|sign| DELIMITERS.contains(sign)));
        let is_spread = top().all(|text| text.bytes().skip(1).step_by(2).all(|byte| byte == b' '));
        let step = if is_spread { 2 } else { 1 };
        let row = |(number, text): &'a (usize, String)| {
            let fields = match delimiter {
                Some(delimiter) => text.split(delimiter).collect(),
                None => {
                    let text = text.trim_end();
                    let place = |at| text.get(at..text.len().min(at + step)).unwrap_or(text);
                    (0..text.len()).step_by(step).map(place).collect()
                }
            };
            SheetRow { number: *number, fields }
        };
        Self { delimiter, rows: texts.iter().map(row).collect() }
    }

    /// The number of lines before the first blank one.
    fn paragraph(&self) -> usize {
        1 + self.rows[1..].iter().take_while(|row| !row.is_blank_line()).count()
    }

    /// The grid, and the number of lines that it takes.
    fn read(&self) -> Option<(Found, usize)> {
        let header: Vec<_> = self.rows[0].fields.iter().map(|field| bare(field)).collect();
        let header = header.strip_prefix(&[""]).unwrap_or(&header);
        let starts = [1, 0]
            .into_iter()
            .filter(|&start| start == 0 || header.len() > 3 && are_labels(header));
        let sizes = [Size::Sixteen, Size::Nine, Size::Six, Size::Four];
        starts.flat_map(|start| sizes.map(|size| (start, size))).find_map(|(start, size)| {
            let all = start..self.rows.len();
            let side = size.side();
            // A blank line parts two bands, or else is a row that lost everything.
            let written = all.clone().filter(|&index| !self.rows[index].is_blank_line());
            let is_banded = |indices: &Vec<usize>| {
                let is_parted = |pair: &[usize]| pair[1] > pair[0] + 1;
                let mut steps = indices.windows(2).zip(1..);
                steps.all(|(pair, row)| is_parted(pair) == (row % size.box_shape().0 == 0))
            };
            let banded = Some(written.take(side).collect()).filter(is_banded);
            let mut choices = banded.into_iter().chain([all.take(side).collect()]);
            choices.find_map(|indices| self.read_rows(size, &indices))
        })
    }

    fn read_rows(&self, size: Size, indices: &[usize]) -> Option<(Found, usize)> {
        let side = size.side();
        let end = indices.last()? + 1;
        let rows: Vec<_> = indices.iter().map(|&index| &self.rows[index]).collect();
        let further = self.rows[end..].iter().take_while(|row| !row.is_blank_line()).count();
        let is_edge = further.is_multiple_of(side) || end + further == MAX_LINES;
        if rows.len() != side || !is_edge || rows[side - 1].is_blank_line() {
            return None;
        }
        let width = self.trimmed_width(&rows)?;
        // A small grid is too often proper by chance to bear out spaces, or a heading as a row.
        if side < 9 && (self.delimiter.is_none() || rows[0].fields.len() == 1) {
            return None;
        }
        // Fields may have labels beside them or an empty last column. Places must be exact.
        let widths = if self.delimiter.is_some() { side - 1..=side + 2 } else { side..=side };
        let delimiter = self.delimiter.unwrap_or(',').to_string();
        let padded = |row: &&SheetRow<'_>| {
            let mut fields = row.fields.clone();
            fields.resize(width.max(side), "");
            Row::parse(row.number, &Plain::new(&fields.join(&delimiter)))
        };
        if !widths.contains(&width) {
            return None;
        }
        let found = grid::read(size, &rows.iter().map(padded).collect::<Option<Vec<_>>>()?);
        // A line without a delimiter may be a heading, a page number or a gap instead of a row.
        let is_plain = width == side
            && self.delimiter.is_some()
            && rows.iter().all(|row| row.fields.len() > 1)
            && !rows.iter().any(|row| row.ends_empty());
        let is_borne_out = match &found.draft {
            Ok(draft) if is_plain => is_sound(draft),
            Ok(draft) => is_proper(draft),
            Err(_) => width == side && self.delimiter.is_some(),
        };
        is_borne_out.then_some((found, end))
    }

    /// The width of the widest row, if the others are shorter through trimming and not damage.
    fn trimmed_width(&self, rows: &[&SheetRow<'_>]) -> Option<usize> {
        let width = rows.iter().map(|row| row.fields.len()).max()?;
        let (last, others) = rows.split_last()?;
        let is_full = |row: &&SheetRow<'_>| row.fields.len() == width;
        let fields = || rows.iter().flat_map(|row| &row.fields).map(|field| bare(field));
        let zeros = fields().filter(|&field| whole_number(field).unwrap_or(field) == "0").count();
        // Only a 16×16 may have 0 for a digit.
        let has_empty_blanks =
            fields().any(str::is_empty) && zeros <= if width > 12 { 16 } else { 0 };
        // Tabs at the very end of a text are also lost by themselves.
        let is_end_lost = self.delimiter == Some('\t') && others.iter().all(is_full);
        let are_trimmed =
            !last.ends_empty() && (is_end_lost || !others.iter().any(|row| row.ends_empty()));
        let is_sparse =
            5 * rows.iter().map(|row| row.filled()).sum::<usize>() < 4 * width * rows.len();
        (has_empty_blanks && is_sparse && are_trimmed && !rows.iter().all(is_full)).then_some(width)
    }

    /// The fault of a paragraph whose rows are plainly trimmed, but make no grid.
    fn fault(&self, has_heading: bool) -> Option<(Found, usize)> {
        let nine: Vec<_> = self.rows.iter().take(9).collect();
        let has_nine = nine.get(8).is_some_and(|row| !row.is_blank_line())
            && self.rows.get(9).is_none_or(SheetRow::is_blank_line)
            && self.trimmed_width(&nine) == Some(9);
        let rows = if has_nine { nine } else { self.rows[..self.paragraph()].iter().collect() };
        let width = self.trimmed_width(&rows)?;
        let most = rows.iter().map(|row| row.filled()).max()?;
        let short =
            rows.iter().filter(|row| row.fields.len() < width && row.filled() < most).count();
        let is_headed_grid = has_heading && Size::from_side(rows.len() - 1).is_some();
        if short < 3 || width < 4 || is_headed_grid {
            return None;
        }
        let count = counted(rows.len(), "row");
        let last = rows[rows.len() - 1].number;
        let cause = match Size::from_side(rows.len()) {
            Some(size) if size.side() == width => "padding them gives no proper puzzle",
            _ => "they make no square",
        };
        let message = format!(
            "the grid has {count} of up to {width} cells, down to line {last}, that end at their \
             last digit, and {cause}; write 0 or . in its empty cells"
        );
        Some((Found::fault(rows[0].number, message), rows.len()))
    }
}
