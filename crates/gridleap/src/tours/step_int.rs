//! The integers that a grid of steps can be made of, with nothing promised about them but that.

/// An integer that [`Tour::fill`](super::Tour::fill) can write: `u32` or `u64`. It is sealed.
pub trait StepInt: Sealed {}

impl StepInt for u32 {}
impl StepInt for u64 {}

pub enum Steps<'a> {
    Narrow(&'a mut [u32]),
    Wide(&'a mut [u64]),
}

pub trait Sealed: Sized {
    #[doc(hidden)]
    fn steps(out: &mut [Self]) -> Steps<'_>;
}

impl Sealed for u32 {
    fn steps(out: &mut [Self]) -> Steps<'_> {
        Steps::Narrow(out)
    }
}

impl Sealed for u64 {
    fn steps(out: &mut [Self]) -> Steps<'_> {
        Steps::Wide(out)
    }
}
