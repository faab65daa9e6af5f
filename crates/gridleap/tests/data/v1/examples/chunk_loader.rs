//! A game loads the chunks round its player, nearest ring first, a few in each frame.

use gridleap::spiral::{Point, Spiral};

const VIEW_DISTANCE: u64 = 3;
const CHUNKS_PER_FRAME: usize = 12;

fn main() {
    let player = Point::new(40, -7);
    let mut waiting = Spiral::default().rings(..=VIEW_DISTANCE);
    while let Some(first) = waiting.next_number() {
        let frame = waiting.by_ref().take(CHUNKS_PER_FRAME);
        let chunks: Vec<String> =
            frame.map(|offset| Point::new(player.x + offset.x, player.y + offset.y).to_string()).collect();
        println!("from chunk {first}, {} to go: {}", waiting.len(), chunks.join(" "));
    }
}
