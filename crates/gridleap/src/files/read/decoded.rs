//! Bytes as UTF-8 text. They are that already, or UTF-16 behind a byte-order mark.

#[cfg(target_family = "wasm")]
pub(super) use at_once::{Decoded, decoded};
#[cfg(not(target_family = "wasm"))]
pub(super) use streaming::{Decoded, decoded};

#[cfg(not(target_family = "wasm"))]
mod streaming {
    use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

    pub type Decoded<R> = DecodeReaderBytes<R, Vec<u8>>;

    pub fn decoded<R: std::io::Read>(input: R) -> Decoded<R> {
        DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input)
    }
}

/// The streaming library would add 130 kB to a download, with tables for encodings that we never read.
#[cfg(target_family = "wasm")]
mod at_once {
    use std::io::{self, Cursor, Read};

    use encoding::DecoderTrap;

    pub struct Decoded<R> {
        unread: Option<R>,
        text: Cursor<String>,
    }

    pub fn decoded<R>(input: R) -> Decoded<R> {
        Decoded { unread: Some(input), text: Cursor::default() }
    }

    impl<R: Read> Read for Decoded<R> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            if let Some(mut input) = self.unread.take() {
                let mut bytes = Vec::new();
                input.read_to_end(&mut bytes)?;
                let (text, _) = encoding::decode(&bytes, DecoderTrap::Replace, encoding::all::UTF_8);
                self.text = Cursor::new(text.map_err(io::Error::other)?);
            }
            self.text.read(buffer)
        }
    }
}
