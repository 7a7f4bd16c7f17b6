//! `--keep-columns`: the input's own columns, put before those of the grade.

use std::sync::Arc;

use hyper_sudoku::input::TableRow;

use super::rows::{COLUMNS, csv_row};
use crate::output::{Failure, Report};

#[derive(Default)]
pub struct KeptColumns {
    /// The input's header, once it has been written.
    header: Option<Arc<[String]>>,
}

impl KeptColumns {
    /// Joins the row of the input's `line` to its line of CSV. The first also brings the header.
    pub fn put_before(
        &mut self,
        graded: Report,
        line: usize,
        row: Option<TableRow>,
    ) -> Result<Report, Failure> {
        let mut text = Vec::new();
        let width = match (&self.header, &row) {
            (None, None) => {
                return Err(Failure::usage(format!(
                    "--keep-columns needs CSV or TSV whose header has a puzzle, quizzes or grid \
                     column, and line {line} is under none"
                )));
            }
            (None, Some(row)) => {
                text = csv_row(joined_header(&row.header));
                self.header.insert(Arc::clone(&row.header)).len()
            }
            (Some(header), Some(row)) if *header != row.header => {
                let fault = format!("line {line} is under another header");
                return Err(Failure::usage(format!("--keep-columns takes one table, and {fault}")));
            }
            (Some(header), _) => header.len(),
        };
        let mut fields = row.map(|row| row.fields).unwrap_or_default();
        // Fields beyond the header go into its last column, so that the grade's stay in line.
        if fields.len() > width {
            let last = fields.split_off(width - 1).join(",");
            fields.push(last);
        }
        fields.resize(width, String::new());
        text.extend(csv_row(fields).strip_suffix(b"\n").unwrap_or_default());
        text.push(b',');
        text.extend(graded.text);
        Ok(Report { text, ..graded })
    }
}

/// Where the input has a column of the same name, the grade's gets `hyper_` before it.
fn joined_header(own: &[String]) -> Vec<String> {
    let unused = |name: &str| {
        let mut name = name.to_owned();
        while own.iter().any(|taken| taken.trim().eq_ignore_ascii_case(&name)) {
            name.insert_str(0, "hyper_");
        }
        name
    };
    own.iter().cloned().chain(COLUMNS.map(unused)).collect()
}
