//! The built-in bitmap font. `tools/make-font` writes its file, and `docs/font.md` describes the format.

use std::io::Read;
use std::sync::OnceLock;

use flate2::bufread::ZlibDecoder;

static FILE: &[u8] = include_bytes!("../../../font/sporespire-12.bin");

/// How many characters are compressed together, and how many such blocks there are.
const BLOCK: usize = 256;
const BLOCKS: usize = 256;
/// Where the file's table of offsets and its blocks start.
const OFFSETS: usize = BLOCK * BLOCKS / 8;
const BODY: usize = OFFSETS + 4 * (BLOCKS + 1);

/// One character that the font has.
#[derive(Clone, Copy, Debug)]
pub struct Bitmap(usize);

/// `None` if the font lacks the character. Asking decompresses nothing.
pub fn typeface(letter: char) -> Option<Bitmap> {
    let code = letter as usize;
    (FILE[..OFFSETS].get(code / 8)? & (1 << (code % 8)) != 0).then_some(Bitmap(code))
}

impl Bitmap {
    /// Its columns of pixels from left to right, with the gap after it. Bit 0 is the top, and the baseline is under bit 12.
    pub fn columns(self) -> &'static [u16] {
        static CACHE: [OnceLock<Vec<Vec<u16>>>; BLOCKS] = [const { OnceLock::new() }; BLOCKS];
        let block = self.0 / BLOCK;
        &CACHE[block].get_or_init(|| decompress(block))[self.0 % BLOCK]
    }
}

fn decompress(block: usize) -> Vec<Vec<u16>> {
    let offsets = FILE[OFFSETS..BODY].as_chunks().0;
    let [start, end] = [block, block + 1].map(|index| BODY + u32::from_le_bytes(offsets[index]) as usize);
    let mut bytes = Vec::new();
    ZlibDecoder::new(&FILE[start..end]).read_to_end(&mut bytes).expect("the built-in font is whole");
    let (mut glyphs, mut rest) = (Vec::with_capacity(BLOCK), bytes.as_slice());
    while let Some((&width, after)) = rest.split_first() {
        let (columns, next) = after.split_at(2 * usize::from(width));
        glyphs.push(columns.as_chunks().0.iter().copied().map(u16::from_le_bytes).collect());
        rest = next;
    }
    glyphs
}
