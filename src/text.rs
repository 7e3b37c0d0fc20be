//! Reading UTF-8 from bytes, keeping track of byte offsets. Nothing here can panic.

/// Splits the first character off `bytes`. `None` at the end, or where the bytes are not UTF-8.
#[inline]
pub const fn decode(bytes: &[u8]) -> Option<(char, &[u8])> {
    let Some((&lead, mut rest)) = bytes.split_first() else { return None };
    match lead {
        0x00..=0x7F => return Some((lead as char, rest)),
        // Most alphabets take two bytes a letter, so a fast path speeds up word scoring.
        #[cfg(not(size_build))]
        0xC2..=0xDF => {
            let [byte @ 0x80..=0xBF, tail @ ..] = rest else { return None };
            let code = (lead as u32 - 0xC0) * 64 + (*byte as u32 - 0x80);
            return if let Some(c) = char::from_u32(code) { Some((c, tail)) } else { None };
        }
        0xC2..=0xF4 => {}
        _ => return None,
    }
    // After its top bit, the first byte has a 1 for each continuation byte. `more` points at the
    // next of those bits, which moves up as each continuation adds six bits to `code`. A branch for
    // each length would be plainer, but would put the 26-entry table over its flash budget.
    let (mut code, mut more) = (lead as u32 - 0x80, 0x40);
    while code & more != 0 {
        let [byte @ 0x80..=0xBF, tail @ ..] = rest else { return None };
        code = (code - more) * 64 + (*byte as u32 - 0x80);
        more <<= 5;
        rest = tail;
    }
    match char::from_u32(code) {
        // UTF-8 forbids an overlong encoding, in which the top five bits of the code are all zero.
        Some(character) if code >= more >> 5 => Some((character, rest)),
        _ => None,
    }
}

/// A part of the caller's text, with its offset in the whole. Iterating consumes it from the front.
#[derive(Clone, Copy, Debug)]
pub struct Text<'a> {
    bytes: &'a [u8],
    /// The offset of its end in the whole text.
    end: usize,
}

impl<'a> Text<'a> {
    /// The whole of `bytes`. Iteration ends early at a byte that is not UTF-8.
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, end: bytes.len() }
    }

    /// The byte offset of the next character in the whole text.
    pub fn index(self) -> usize {
        self.end - self.bytes.len()
    }

    /// The byte offset just after the last character.
    pub fn end(self) -> usize {
        self.end
    }

    pub fn is_empty(self) -> bool {
        self.bytes.is_empty()
    }

    pub fn peek(mut self) -> Option<char> {
        self.next()
    }

    #[inline]
    pub fn peek_byte(self) -> Option<u8> {
        self.bytes.first().copied()
    }

    /// Consumes the next character if it is `wanted`.
    pub fn eat(&mut self, wanted: impl Fn(char) -> bool) -> bool {
        self.peek().is_some_and(wanted) && self.next().is_some()
    }

    /// Consumes characters while they are `wanted`, and returns them.
    pub fn eat_while(&mut self, wanted: impl Fn(char) -> bool) -> Self {
        let start = self.bytes;
        while self.eat(&wanted) {}
        let bytes = start.get(..start.len() - self.bytes.len()).unwrap_or_default();
        Self { bytes, end: self.index() }
    }

    /// The part before the byte at `index` of the whole text.
    pub fn until(self, index: usize) -> Self {
        let bytes = self.bytes.get(..index.wrapping_sub(self.index()));
        bytes.map_or(self, |bytes| Self { bytes, end: index })
    }

    /// The part from the byte at `index` of the whole text onwards.
    pub fn starting_at(self, index: usize) -> Self {
        Self {
            bytes: self.bytes.get(index.wrapping_sub(self.index())..).unwrap_or_default(),
            ..self
        }
    }
}

impl Iterator for Text<'_> {
    type Item = char;

    #[inline]
    fn next(&mut self) -> Option<char> {
        let (character, rest) = decode(self.bytes)?;
        self.bytes = rest;
        Some(character)
    }
}

/// Refuses bytes that are not UTF-8, with the offset of the first bad one.
pub fn check(bytes: &[u8]) -> Result<(), usize> {
    let mut rest = Text::new(bytes);
    while rest.next().is_some() {}
    if rest.is_empty() { Ok(()) } else { Err(rest.index()) }
}

/// Whether `c` is white space, a zero-width space or a byte-order mark.
pub fn is_space(c: char) -> bool {
    // They are listed here because `char::is_whitespace` would link a table of 256 bytes.
    matches!(c, '\t'..='\r' | ' ' | '\u{2000}'..='\u{200B}')
        || is_among(
            c,
            &[0x85, 0xA0, 0x1680, 0x2028, 0x2029, 0x202F, 0x205F, 0x2060, 0x3000, 0xFEFF],
        )
}

/// Whether `c` is a hyphen, dash or minus sign, of any length or width.
pub fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}')
        || is_among(c, &[0x2212, 0x2E3A, 0x2E3B, 0xFE58, 0xFE63, 0xFF0D])
}

/// Whether `c` is a double quote: straight, curly or angled.
pub fn is_double_quote(c: char) -> bool {
    matches!(c, '"' | '“' | '”' | '„' | '«' | '»')
}

/// A list of `u16` takes less flash than comparisons do, and the budget of a match needs that.
fn is_among(c: char, codes: &[u16]) -> bool {
    codes.iter().any(|&code| u32::from(code) == u32::from(c))
}

#[cfg(test)]
mod tests {
    use super::{decode, is_space};

    #[test]
    fn spaces_are_white_space_and_three_invisible_characters() {
        let extra = ('\0'..=char::MAX).filter(|&c| is_space(c) != c.is_whitespace());
        assert!(extra.eq(['\u{200B}', '\u{2060}', '\u{FEFF}']));
    }

    #[test]
    fn decode_agrees_with_core_at_every_boundary() {
        let edges = [0x00, 0x7F, 0x80, 0x8F, 0x90, 0x9F, 0xA0, 0xBF, 0xC0];
        for lead in 0..=255 {
            for tail in 0..edges.len().pow(3) {
                let whole = [lead, edges[tail % 9], edges[tail / 9 % 9], edges[tail / 81]];
                for bytes in (0..=4).map(|length| &whole[..length]) {
                    let first = bytes.utf8_chunks().next().and_then(|c| c.valid().chars().next());
                    assert_eq!(decode(bytes), first.map(|c| (c, &bytes[c.len_utf8()..])));
                }
            }
        }
    }
}
