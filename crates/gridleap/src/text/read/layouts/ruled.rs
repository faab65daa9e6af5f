//! Cells between bars. Rules may show where a row of tall cells ends, or where a bar is left out.
//!
//! ```text
//! +---+---+      | 1 | 4 |      2| 1  4 |
//! | 1     |      |---|---|      1| 2  3 |
//! +---+---+      | 2 | 3 |         a  b
//! ```

use std::collections::BTreeSet;

use super::delimited::split_at;
use super::{Layout, add_text, is_dashes};
use crate::Error;
use crate::text::read::lines::TextLine;
use crate::text::read::marks::{BARS, Field};
use crate::text::read::table::{Row, Table};

#[derive(Default)]
pub(super) struct Ruled {
    /// The rows that have bars.
    barred: Vec<usize>,
    /// The row that follows each rule.
    rules: Vec<usize>,
    /// The columns in which the first rule meets a bar.
    junctions: Vec<usize>,
    /// The first line with bars, and the first rule below it.
    first_row: String,
    inner_rule: String,
    /// Whether some rule or bar is left out where a junction calls for it.
    has_opening: bool,
}

impl Layout for Ruled {
    fn add(&mut self, line: TextLine, table: &mut Table) -> Result<(), Error> {
        let has_bars = line.text.contains(BARS);
        let inside = line.text.trim().trim_matches(BARS);
        let is_rule = if has_bars { inside.len() > 2 && is_dashes(inside) } else { inside.split(' ').all(is_dashes) };
        if is_rule {
            self.add_rule(line, table);
            return Ok(());
        }
        // Above the bars, only one line can be labels, and blanks part them.
        let follows_labels = || table.rows.last().is_some_and(|row| !table.has_words(row));
        if !has_bars && self.barred.is_empty() && (follows_labels() || inside.contains([',', ';'])) {
            return add_text(line, table);
        }
        if has_bars && self.barred.is_empty() {
            line.text.clone_into(&mut self.first_row);
        }
        self.barred.extend(has_bars.then_some(table.rows.len()));
        let junctions = if self.is_on_junctions(line.text) { &self.junctions[..] } else { &[] };
        self.has_opening |= columns_of(line.text, |next| BARS.contains(&next)).count() < junctions.len();
        let mut column = 0;
        let ends_cell = |next: char| {
            column += 1;
            BARS.contains(&next) || next == ' ' && junctions.binary_search(&(column - 1)).is_ok()
        };
        // In `|| 1 || 2 ||` two bars are one.
        let trimmed = line.text.trim();
        let is_doubled = trimmed.starts_with("|| ") && trimmed.ends_with(" ||") && inside.contains('|');
        let is_between_twins = |stretch: &str| {
            let at = line.offset_of(stretch);
            is_doubled && stretch.is_empty() && (1..line.text.len()).contains(&at)
        };
        for stretch in line.text.split(ends_cell).filter(|stretch| !is_between_twins(stretch)) {
            let mut fields = split_at(stretch, ' ');
            table.push(line, fields.next().unwrap_or(stretch))?;
            fields.try_for_each(|field| table.push(line, field))?;
        }
        table.end_row(line.number);
        Ok(())
    }

    fn add_rule(&mut self, line: TextLine, table: &Table) {
        self.has_opening |= line.text.contains(is_junction) && line.text.trim().contains(' ');
        if self.rules.is_empty() {
            self.junctions = columns_of(line.text, is_junction).collect();
        }
        if !self.barred.is_empty() && self.inner_rule.is_empty() {
            line.text.clone_into(&mut self.inner_rule);
        }
        self.rules.extend((self.rules.last() != Some(&table.rows.len())).then_some(table.rows.len()));
    }

    fn finish(&mut self, table: &mut Table) -> Result<bool, Error> {
        let Some(&first) = self.barred.first() else { return Ok(false) };
        table.is_partly_ruled = self.has_opening;
        self.drop_frame(table)?;
        self.drop_markdown_heading(first, table);
        self.join_tall_cells(table)?;
        Ok(true)
    }
}

fn is_junction(character: char) -> bool {
    matches!(character, '+' | '┌'..='╋' | '╒'..='╰')
}

fn columns_of(text: &str, is_wanted: impl Fn(char) -> bool) -> impl Iterator<Item = usize> {
    text.chars().enumerate().filter(move |&(_, next)| is_wanted(next)).map(|(column, _)| column)
}

impl Ruled {
    /// Whether the line's bars all lie below junctions, so that the other junctions part cells too.
    fn is_on_junctions(&self, text: &str) -> bool {
        let mut bars = columns_of(text, |next| BARS.contains(&next)).peekable();
        bars.peek().is_some() && bars.all(|column| self.junctions.binary_search(&column).is_ok())
    }

    /// Whether the rule crosses every bar and goes on, to the left and to the right: `---+---`.
    fn open_sides(&self) -> [bool; 2] {
        let crosses = |next: char| is_junction(next) || BARS.contains(&next);
        let rule = self.inner_rule.trim();
        // AsciiDoc has a bar before each cell, and none after the last.
        if rule.starts_with("|===") && rule.matches(crosses).count() == 1 {
            return [false, !self.first_row.ends_with('|')];
        }
        let meets_every_bar = rule.matches(crosses).count() == self.first_row.matches(BARS).count();
        [rule.starts_with(crosses), rule.ends_with(crosses)].map(|is_closed| meets_every_bar && !is_closed)
    }

    /// Whether there is room for a cell outside the bars, to the left and to the right: under a plain
    /// rule, or else in blanks.
    fn roomy_sides(&self) -> [bool; 2] {
        let bars = Vec::from_iter(columns_of(&self.first_row, |next| BARS.contains(&next)));
        let last_bar = bars[bars.len() - 1];
        if self.rules.is_empty() {
            let margins = [bars[0], self.first_row.chars().count() - last_bar - 1];
            let width = bars.get(1).map_or(1, |second| second - bars[0] - 1);
            return [margins.iter().all(|&margin| margin > 0 && margin + 1 >= width); 2];
        }
        let is_plain = !self.inner_rule.contains(|next| is_junction(next) || BARS.contains(&next));
        let strokes = || columns_of(&self.inner_rule, |next| is_plain && !next.is_whitespace());
        [strokes().any(|column| column + 1 < bars[0]), strokes().any(|column| column > last_bar + 1)]
    }

    /// What lies outside a bar that every row begins or ends with is no cell, unless a rule shows that it is.
    fn drop_frame(&self, table: &mut Table) -> Result<(), Error> {
        let rows = || self.barred.iter().map(|&index| table.of(&table.rows[index]));
        let [is_open_left, is_open_right] = self.open_sides();
        let left = !is_open_left && rows().all(|row| row.first() == Some(&Field::EMPTY));
        let right = !is_open_right && rows().all(|row| row.last() == Some(&Field::EMPTY));
        let [has_room_left, has_room_right] = self.roomy_sides();
        let is_unclear =
            left != right && self.rules.is_empty() || left && has_room_left || !left && right && has_room_right;
        let has_empty_cells = rows().skip(1).any(|row| row[1..row.len() - 1].contains(&Field::EMPTY));
        if is_unclear && has_empty_cells {
            let problem = "the outer bars may be a frame, or have empty cells beside them; mark free cells with .";
            return Err(table.error(table.rows[self.barred[0]].fields.start, problem));
        }
        for &index in &self.barred {
            let fields = &mut table.rows[index].fields;
            *fields = fields.start + usize::from(left)..fields.end - usize::from(right);
        }
        Ok(())
    }

    /// Markdown has one rule, below a header that may be empty or left out. The rule may be as short
    /// as `|-|-|`, where no cell has a dash.
    fn drop_markdown_heading(&self, first: usize, table: &mut Table) {
        let dash = Field::free('-');
        let dashes = table.fields.iter().filter(|&&field| field == dash).count();
        let is_short_rule = |index: usize| {
            let is_every_dash =
                |row: &Row| row.fields.len() == dashes && table.of(row).iter().all(|&field| field == dash);
            self.rules.is_empty()
                && !table.marks.is_chosen('-')
                && index + 1 < table.rows.len()
                && is_every_dash(&table.rows[index])
        };
        let has_empty_header = table.is_empty(&table.rows[first]);
        let heading = if is_short_rule(first + 1) {
            first + usize::from(!has_empty_header)..first + 2
        } else if self.rules == [first + 1] && has_empty_header
            || is_short_rule(first) && table.rows.iter().any(|row| table.of(row).contains(&Field::EMPTY))
        {
            first..first + 1
        } else {
            return;
        };
        table.spare_row = has_empty_header.then(|| table.rows[first].clone());
        table.rows.drain(heading);
    }

    /// Where rules cut the grid into equal bands, and no column of a band says two things, each band is one row.
    fn join_tall_cells(&self, table: &mut Table) -> Result<(), Error> {
        let [top, second, .., bottom] = self.rules[..] else { return Ok(()) };
        let height = second - top;
        let lines = &table.rows[top..bottom];
        let width = lines[0].fields.len();
        let is_even = self.rules.windows(2).all(|pair| pair[1] - pair[0] == height);
        if height == 1 || !is_even || lines.iter().any(|line| line.fields.len() != width) {
            return Ok(());
        }
        // The lines of their bands on which cells have their text. A hole may fill its cell.
        let mut text_lines = BTreeSet::new();
        for (band, col) in lines.chunks(height).flat_map(|band| (0..width).map(move |col| (band, col))) {
            let field = |line: usize| table.of(&band[line])[col];
            match Vec::from_iter((0..height).filter(|&line| field(line) != Field::EMPTY))[..] {
                [] => {}
                [line] => _ = text_lines.insert(line),
                _ if (0..height).all(|line| field(line) == Field::HOLE) => {}
                _ => return Ok(()),
            }
        }
        if text_lines.len() > 1 {
            let problem = format!("the lines between two rules may be one row or {height}; rule off every row");
            return Err(table.error(lines[0].fields.start, &problem));
        }
        let rows = Vec::from_iter(lines.iter().skip(text_lines.pop_first().unwrap_or(0)).step_by(height).cloned());
        table.rows.splice(top..bottom, rows);
        Ok(())
    }
}
