//! A game loads the chunks in a circle round its player, nearest first and a few in each frame, but none that is at sea.

use gridleap::spiral::{Point, Spiral};

const VIEW_DISTANCE: u64 = 4;
const CHUNKS_PER_FRAME: usize = 12;

fn is_land(chunk: Point) -> bool {
    chunk.x + chunk.y < 36
}

fn main() -> Result<(), gridleap::Error> {
    let player = Point::new(40, -7);
    let in_view = Spiral::default().rings_nearest(..=VIEW_DISTANCE)?.map(|offset| player + offset);
    let mut waiting = in_view.filter(|&chunk| is_land(chunk)).peekable();
    while waiting.peek().is_some() {
        let chunks: Vec<String> = waiting.by_ref().take(CHUNKS_PER_FRAME).map(|chunk| chunk.to_string()).collect();
        println!("this frame loads {}", chunks.join(" "));
    }
    Ok(())
}
