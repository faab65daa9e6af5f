//! Text under construction, with numbers written four digits at a time.

const GROUP: u64 = 10_000;

/// The digits of 0 to 9999 with leading zeros, and then again with leading blanks.
static DIGITS: [[u8; 4]; 2 * GROUP as usize] = {
    let mut table = [[b' '; 4]; 2 * GROUP as usize];
    let mut index = 0;
    while index < 4 * GROUP as usize {
        let (number, place) = (index / 4, index % 4);
        let leading = number / [1000, 100, 10, 1][place];
        table[number][place] = b'0' + (leading % 10) as u8;
        if leading > 0 {
            table[GROUP as usize + number][place] = table[number][place];
        }
        index += 1;
    }
    table
};

/// Keeps its memory initialised, so that a number can be stored as whole words.
#[derive(Default)]
pub(crate) struct Buffer {
    bytes: Vec<u8>,
    length: usize,
}

impl Buffer {
    /// The widest field that [`aligned`](Self::aligned) writes by table.
    const WIDEST: usize = 12;

    #[inline(always)]
    fn room(&mut self, bytes: usize) -> &mut [u8] {
        if self.bytes.len() < self.length + bytes {
            self.grow(bytes);
        }
        &mut self.bytes[self.length..self.length + bytes]
    }

    #[cold]
    fn grow(&mut self, bytes: usize) {
        self.bytes.resize(self.length + bytes + self.length / 2, 0);
    }

    #[inline(always)]
    pub(crate) fn bytes(&mut self, bytes: &[u8]) -> &mut Self {
        self.room(bytes.len()).copy_from_slice(bytes);
        self.length += bytes.len();
        self
    }

    #[inline(always)]
    pub(crate) fn text(&mut self, text: &str) -> &mut Self {
        self.bytes(text.as_bytes())
    }

    #[inline(always)]
    pub(crate) fn number(&mut self, number: u64) -> &mut Self {
        if number >= GROUP * GROUP {
            return self.long_number(number);
        }
        let [high, low] =
            [number / GROUP, number % GROUP].map(|group| u64::from(u32::from_le_bytes(DIGITS[group as usize])));
        let digits = high | low << 32;
        let zeros = (digits ^ u64::from_le_bytes(*b"0000000!")).trailing_zeros() / 8;
        self.room(8).copy_from_slice(&(digits >> (8 * zeros)).to_le_bytes());
        self.length += 8 - zeros as usize;
        self
    }

    fn long_number(&mut self, number: u64) -> &mut Self {
        self.text(itoa::Buffer::new().format(number))
    }

    /// The hot loop for grids: each number right-aligned in a field that is wider than any of
    /// them, and 0 as `#`. Returns the fields.
    pub(crate) fn aligned<T: Copy + Into<u64>>(&mut self, numbers: &[T], field: usize) -> &mut [u8] {
        let (start, length) = (self.length, numbers.len() * field);
        let out = self.room(length);
        // Working backward, a number's leading blanks spill only onto fields that are yet to be written.
        let by_table =
            if field <= Self::WIDEST { Self::WIDEST.div_ceil(field).min(numbers.len()) } else { numbers.len() };
        for (index, &number) in numbers.iter().enumerate().skip(by_table).rev() {
            let (number, end): (u64, _) = (number.into(), (index + 1) * field);
            let (above, top) = (number / GROUP, number / (GROUP * GROUP));
            let blank_if = |nothing_above: bool| GROUP * u64::from(nothing_above);
            let groups =
                [top + GROUP, above - top * GROUP + blank_if(top == 0), number - above * GROUP + blank_if(above == 0)];
            out[end - Self::WIDEST..end].copy_from_slice(groups.map(|group| DIGITS[group as usize]).as_flattened());
            if number == 0 {
                out[end - 1] = b'#';
            }
        }
        for (slot, &number) in out.chunks_mut(field).zip(&numbers[..by_table]) {
            let mut digits = itoa::Buffer::new();
            let digits = if number.into() == 0 { "#" } else { digits.format(number.into()) };
            slot.fill(b' ');
            slot[field - digits.len()..].copy_from_slice(digits.as_bytes());
        }
        self.length += length;
        &mut self.bytes[start..self.length]
    }

    /// All that was written; the buffer starts again.
    pub(crate) fn take(&mut self) -> &[u8] {
        &self.bytes[..std::mem::take(&mut self.length)]
    }
}
