//! Joins what a file says to what the user has stated beside it.

use crate::engine::model::Symmetry;
use crate::files::BoardFile;
use crate::message::{Message, Wording, listed};
use crate::tours::Request;
use crate::{Board, Cell, Error, Piece, Wrap};

/// What the user has said in flags or arguments.
#[derive(Clone, Debug, Default)]
pub struct Stated {
    /// The piece.
    pub piece: Option<Piece>,
    /// Whether the tour must be closed.
    pub closed: Option<bool>,
    /// The first cell.
    pub start: Option<Cell>,
    /// The last cell.
    pub end: Option<Cell>,
    /// The cells to reach in order.
    pub via: Vec<Cell>,
    /// Which edges meet.
    pub wrap: Option<Wrap>,
    /// The turn that the loop is unchanged by.
    pub symmetry: Option<Symmetry>,
    /// Whether the board's walls are lines in a drawing.
    pub has_drawn_walls: bool,
}

impl Stated {
    /// What a board's file says.
    pub fn of(file: &BoardFile) -> Self {
        let BoardFile { closed, start, end, has_drawn_walls, .. } = *file;
        Self {
            piece: file.piece.clone(),
            closed,
            start,
            end,
            via: file.via.clone(),
            has_drawn_walls,
            ..Self::default()
        }
    }

    /// What a request asks beside its board.
    pub fn in_request(request: &Request) -> Self {
        let ([start, end], via) = request.ends_and_via();
        let closed = request.is_closed().then_some(true);
        Self { piece: Some(request.piece().clone()), closed, start, end, via: via.to_vec(), ..Self::default() }
    }

    /// With what a board's file adds. They may not contradict each other.
    pub fn and(self, file: Self) -> Result<Self, Error> {
        let cell = |&cell: &Cell, w: Wording| w.cell(cell);
        let [via, filed_via] = [self.via, file.via].map(|via| Some(via).filter(|via| !via.is_empty()));
        if self.symmetry.is_some() && file.closed == Some(false) {
            return Err(Error::invalid("a symmetric tour is closed, but the board's \"closed\" is false"));
        }
        Ok(Self {
            piece: agreed("piece", self.piece, file.piece, |piece, _| piece.to_string())?,
            closed: agreed("closed", self.closed, file.closed, |closed, _| closed.to_string())?,
            start: agreed("start", self.start, file.start, cell)?,
            end: agreed("end", self.end, file.end, cell)?,
            via: agreed("via", via, filed_via, |via, w| listed(via.iter().map(|&cell| w.cell(cell))))?
                .unwrap_or_default(),
            has_drawn_walls: file.has_drawn_walls,
            ..self
        })
    }

    /// The request for a board; by the knight, unless a piece is named.
    pub fn request(&self, board: Board) -> Result<Request, Error> {
        let has_start = self.start.is_some() || board.given_steps().next().is_some_and(|(step, _)| step == 1);
        if (self.closed == Some(true) || self.symmetry.is_some()) && !self.via.is_empty() && !has_start {
            return Err(Error::invalid(Message::new(|w| {
                format!(
                    "round a closed tour, the order of {} needs a start; give one with {}",
                    w.option("via"),
                    w.option("start")
                )
            })));
        }
        self.request_for_game(board)
    }

    /// The same for someone's own steps, which say where the tour starts.
    pub fn request_for_game(&self, board: Board) -> Result<Request, Error> {
        let wrap = agreed("wrap", self.wrap, board.wrap(), |wrap, _| wrap.to_string())?;
        let mut board = wrap.into_iter().fold(board, Board::with_wrap);
        let piece = self.piece.clone().unwrap_or_default();
        if self.has_drawn_walls {
            if piece.reach() > 1 {
                return Err(Error::invalid(Message::new(|w| {
                    let (noun, flag) = (piece.noun(), w.option("piece"));
                    format!(
                        "a drawn wall means nothing to {noun}, which leaps over cells; \
                         give another {flag}, or a board in JSON, where a wall is any pair of cells"
                    )
                })));
            }
            board = board.with_walls_as_drawn(&piece);
        }
        let request = Request::new(board, piece).closed(self.closed == Some(true));
        let request = self.start.into_iter().try_fold(request, Request::start)?;
        let request = self.end.into_iter().try_fold(request, Request::end)?;
        self.symmetry.into_iter().try_fold(request.via(self.via.iter().copied())?, Request::symmetry)
    }
}

fn agreed<T: PartialEq>(
    key: &str,
    stated: Option<T>,
    filed: Option<T>,
    show: impl Fn(&T, Wording) -> String,
) -> Result<Option<T>, Error> {
    match (stated, filed) {
        (Some(stated), Some(filed)) if stated != filed => Err(Error::invalid(Message::new(|w| {
            format!("{} contradicts the board, whose \"{key}\" is {}", w.option(key), show(&filed, w))
        }))),
        (stated, filed) => Ok(stated.or(filed)),
    }
}
