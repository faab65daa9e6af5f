//! Which method gets a request, and for how long.

use super::dice::Dice;
use super::layout::{Flaw, Layout, Listed, Plan, Repeating};
use super::reason::Halt;
use super::search::{Searcher, corners};
use super::task::Task;
use super::{Method, Tour, blocks, classic, obstacles, sweep};
use crate::message::Message;
use crate::{Board, Cell, Control, Error, Undecided, UndecidedKind};

/// Up to this many cells, one search is quicker than several blocks.
const SMALL: u64 = 200;
const ATTEMPTS_PER_ROUND: u32 = 6;
/// After this many rounds, a board too large to search is given up.
const ROUNDS: u32 = 14;

/// Refuses a method that cannot take the task.
pub(super) fn admit(task: &Task, method: Method) -> Result<(), Error> {
    match method {
        Method::Tiles => classic::tiles_apply(task),
        Method::Blocks if !task.is_plain() => Err(Error::invalid(Message::new(|w| {
            format!(
                "the blocks method needs a whole rectangle, with no holes or given steps; leave {} out",
                w.option("method")
            )
        }))),
        Method::Backtrack | Method::Warnsdorff if task.size().area() > Board::LARGEST_SHAPE => {
            Err(Error::limit(Message::new(|w| {
                let (limit, size) = (Board::LARGEST_SHAPE, task.size());
                format!(
                    "the {method} method takes up to {limit} cells, and {size} has more; try {} blocks",
                    w.option("method")
                )
            })))
        }
        _ => Ok(()),
    }
}

pub(super) fn solve(task: &Task, method: Method, seed: u64, control: &Control) -> Result<Tour, Halt> {
    obstacles::at_once(task)?;
    let dice = &mut Dice::new(seed);
    if task.length() == 1 {
        return Ok(listed(task, task.board.cells().collect())?);
    }
    let path = match method {
        Method::Tiles => return Ok(repeating(task, classic::tiles(task, dice, control)?)?),
        Method::Auto | Method::Blocks if task.is_plain() && task.length() > SMALL => {
            return construct(task, dice, control);
        }
        Method::Auto | Method::Blocks => search(task, dice, control)?,
        Method::Backtrack | Method::Warnsdorff => {
            control.check_memory(classic::bytes_per_cell(task, method) * task.size().area())?;
            // These would not notice for ages that the colours are wrong or a cell is cut off.
            if !task.is_plain() {
                Searcher::new(task, control)?;
            }
            if method == Method::Backtrack {
                classic::backtrack(task, control)?
            } else {
                classic::warnsdorff(task, control)?
            }
        }
    };
    Ok(listed(task, path)?)
}

/// Whether one round of searching finds a tour.
pub(super) fn try_briefly(task: &Task, control: &Control) -> Result<bool, Halt> {
    obstacles::at_once(task)?;
    Ok(Searcher::new(task, control)?.round(&mut Dice::new(0), control)?.is_some())
}

fn search(task: &Task, dice: &mut Dice, control: &Control) -> Result<Vec<Cell>, Halt> {
    // One run of steps in the middle is hard to hit with a path, but a loop can be numbered from anywhere.
    let closed = Task { closed: true, ..task.clone() };
    let one_run = task.steps.windows(2).all(|pair| pair[0].0 + 1 == pair[1].0);
    if !task.closed && one_run && !task.steps.is_empty() && task.start().or(task.end()).is_none() {
        let found = Searcher::new(&closed, control)
            .and_then(|searcher| Ok(searcher.find(500, dice, control)?.map(|ring| searcher.path(&ring))));
        if let Ok(Some(path)) = found {
            return Ok(path);
        }
    }
    let mut searcher = Searcher::new(task, control)?;
    let ring = searcher.finish(dice, control)?;
    Ok(searcher.path(&ring))
}

/// A plain rectangle of any size. Blocks nearly always do it; between their attempts come the
/// methods that can also prove a no.
fn construct(task: &Task, dice: &mut Dice, control: &Control) -> Result<Tour, Halt> {
    let searchable = task.length() <= Board::LARGEST_SHAPE;
    let mut searcher = None;
    for round in (0..).take_while(|&round| searchable || round < ROUNDS) {
        let budget = 100_000 << round.min(20);
        for attempt in round * ATTEMPTS_PER_ROUND..(round + 1) * ATTEMPTS_PER_ROUND {
            control.check()?;
            if let Some(plan) = blocks::plan(task, attempt, dice, control)? {
                return Ok(repeating(task, plan)?);
            }
        }
        // Where both prove a no, a trap near a corner is the easier to check.
        let swept = sweep::plan_strip(task, budget, control);
        if !matches!(swept, Ok(Some(_))) {
            match corners(task, 3 + round.min(6), budget / 16, control) {
                Err(Halt::Undecided(_)) if swept.is_err() => {}
                trapped => trapped?,
            }
        }
        if let Some(plan) = swept? {
            return Ok(repeating(task, plan)?);
        }
        if searchable && task.length() <= budget / 64 {
            let searcher = match &mut searcher {
                Some(searcher) => searcher,
                none => none.insert(Searcher::new(task, control)?),
            };
            for _ in 0..2 {
                if let Some(ring) = searcher.round(dice, control)? {
                    return Ok(listed(task, searcher.path(&ring))?);
                }
            }
        }
    }
    let message = Message::new(|w| {
        format!(
            "no blocks were found for {} on {}, and no proof that there is no tour; try another {}, or a smaller board",
            task.piece.noun(),
            task.size(),
            w.option("seed")
        )
    });
    Err(Undecided::new(UndecidedKind::Stuck, message).into())
}

pub(super) fn listed(task: &Task, path: Vec<Cell>) -> Result<Tour, Undecided> {
    let covers = path.len() as u64 == task.length() && path.iter().all(|&cell| task.board.is_free(cell));
    let layout = if covers { Listed::new(task.size(), path, task.piece) } else { Err(Flaw("it misses a cell")) };
    checked(task, layout.map(Layout::Listed))
}

fn repeating(task: &Task, plan: Plan) -> Result<Tour, Undecided> {
    let layout =
        if plan.size() == task.size() { Repeating::new(plan, task.piece) } else { Err(Flaw("it has another size")) };
    checked(task, layout.map(Layout::Repeating))
}

/// Every tour passes here, so a fault in a solver cannot become a wrong answer.
fn checked(task: &Task, layout: Result<Layout, Flaw>) -> Result<Tour, Undecided> {
    let tour = layout.map(|layout| Tour::new(task.size(), task.piece.clone(), layout)).and_then(|tour| {
        let keeps_steps = task.steps.iter().all(|&(step, cell)| tour.cell_at(step) == Some(cell));
        if keeps_steps && (tour.is_closed() || !task.closed) {
            Ok(tour)
        } else {
            Err(Flaw("it is not the tour asked for"))
        }
    });
    tour.map_err(|Flaw(flaw)| {
        Undecided::new(
            UndecidedKind::Stuck,
            format!("a tour was built but failed its check, because {flaw}; this is a bug in gridleap"),
        )
    })
}
