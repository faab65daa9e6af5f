//! Blocks hide which other method would have answered, so here each runs alone.

use super::{corners, pump, strip};
use crate::engine::layout::{Layout, Repeating};
use crate::engine::model::Rectangle;
use crate::engine::proof;
use crate::engine::random::{Rng, Variety};
use crate::engine::reason::Halt;
use crate::engine::search::{Instance, Portfolio};
use crate::tours::Tour;
use crate::{Cell, Control, Size};

fn near_an_edge(size: Size, rng: &mut Rng) -> Cell {
    let depth = rng.below(size.cols() as usize).min(rng.below(8)) as u32;
    let col = if rng.below(2) == 0 { depth } else { size.cols() - 1 - depth };
    Cell::new(rng.below(size.rows() as usize) as u32, col)
}

#[test]
fn strips_and_corner_traps_agree_with_a_search_of_the_whole_board() {
    let rng = &mut Rng::new(2);
    let control = &Control::new();
    let [mut tours, mut swept_noes, mut traps] = [0; 3];
    for _ in 0..800 {
        let (name, rows) = rng.pick(&[("knight", 3), ("knight", 4), ("pen", 4), ("wazir", 2), ("wazir", 3)]).unwrap();
        let size = Size::of(rows, 8 + rng.below(30) as u32);
        let ends = [(); 2].map(|()| Some(near_an_edge(size, rng)).filter(|_| rng.below(8) > 0));
        let rectangle = Rectangle::new(size, &name.parse().unwrap(), rng.below(8) == 0, ends);
        let Some(rectangle) = rectangle.filter(|rectangle| proof::at_once(rectangle).is_ok()) else { continue };
        let whole =
            Instance::new(&rectangle, control).and_then(|instance| Portfolio::new(&instance).finish(rng, control));
        match strip::plan(&rectangle, u64::MAX, Variety::Wanted, rng, control) {
            Ok(Some(plan)) => {
                Repeating::new(plan, &rectangle.topology).unwrap();
                tours += 1;
            }
            Err(Halt::Impossible(_)) if whole.is_err() => swept_noes += 1,
            _ => panic!("the sweep missed {rectangle:?}"),
        }
        if corners::trap(&rectangle, 3, 10_000, control).is_err() {
            assert!(whole.is_err(), "{rectangle:?}");
            traps += 1;
        }
    }
    assert!(tours > 50 && swept_noes > 5 && traps > 5, "{tours} {swept_noes} {traps}");
}

/// A plan is traced, and that succeeds only for a tour.
#[test]
fn a_pumped_plan_is_a_tour_of_any_length() {
    let rng = &mut Rng::new(3);
    let mut tours = 0;
    for _ in 0..60 {
        let (name, rows) =
            rng.pick(&[("knight", 4), ("knight", 5), ("pen", 6), ("zebra", 12), ("wazir", 4), ("king", 3)]).unwrap();
        let size = Size::of(rows, 100 + (rng.bits() >> (34 + rng.below(28))) as u32);
        let anywhere =
            |rng: &mut Rng| Cell::new(rng.below(rows as usize) as u32, rng.below(size.cols() as usize) as u32);
        let ends = [(); 2].map(|()| (rng.below(3) == 0).then(|| anywhere(rng)));
        let (size, ends) = if rng.below(2) == 0 {
            (size, ends)
        } else {
            (size.transposed(), ends.map(|end| end.map(Cell::transposed)))
        };
        let Some(rectangle) = Rectangle::new(size, &name.parse().unwrap(), rng.below(4) == 0, ends) else { continue };
        if proof::at_once(&rectangle).is_ok()
            && let Some(plan) = pump::plan(&rectangle, 300, Variety::Wanted, rng, &Control::new()).unwrap()
        {
            let tour = Tour::new(
                rectangle.topology.clone(),
                Layout::Repeating(Repeating::new(plan, &rectangle.topology).unwrap()),
            );
            assert!(rectangle.givens.iter().all(|given| tour.cell_at(given.step) == Some(given.cell)), "{rectangle:?}");
            assert!(tour.is_closed() || !rectangle.closed);
            tours += 1;
        }
    }
    assert!(tours > 20, "{tours}");
}
