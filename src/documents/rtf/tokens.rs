//! RTF's syntax.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Lexeme<'a> {
    Open,
    Close,
    /// A control word, and its number.
    Word(&'a str, Option<i32>),
    /// A byte of text, in the font's code page.
    Byte(u8),
}

pub(super) struct Lexer<'a>(pub &'a [u8]);

impl<'a> Lexer<'a> {
    fn take(&mut self, count: usize) -> &'a [u8] {
        let taken;
        (taken, self.0) = self.0.split_at(count.min(self.0.len()));
        taken
    }

    fn take_ascii(&mut self, count: usize) -> &'a str {
        str::from_utf8(self.take(count)).unwrap_or_default()
    }

    fn control(&mut self) -> Lexeme<'a> {
        let letters = self.0.iter().take_while(|byte| byte.is_ascii_alphabetic()).count();
        if letters == 0 {
            return match self.take_ascii(1) {
                "'" => Lexeme::Byte(u8::from_str_radix(self.take_ascii(2), 16).unwrap_or(b'?')),
                "\n" | "\r" => Lexeme::Word("par", None),
                sign @ ("\\" | "{" | "}") => Lexeme::Byte(sign.as_bytes()[0]),
                sign => Lexeme::Word(sign, None),
            };
        }
        let word = self.take_ascii(letters);
        let sign = usize::from(self.0.starts_with(b"-"));
        let digits = self.0[sign..].iter().take_while(|byte| byte.is_ascii_digit()).count();
        let number = if digits > 0 { self.take_ascii(sign + digits).parse().ok() } else { None };
        self.0 = self.0.strip_prefix(b" ").unwrap_or(self.0);
        if word == "bin" {
            self.take(number.and_then(|bytes| usize::try_from(bytes).ok()).unwrap_or(0));
        }
        Lexeme::Word(word, number)
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Lexeme<'a>;

    fn next(&mut self) -> Option<Lexeme<'a>> {
        loop {
            return match *self.take(1).first()? {
                b'{' => Some(Lexeme::Open),
                b'}' => Some(Lexeme::Close),
                b'\\' => Some(self.control()),
                b'\r' | b'\n' | 0 => continue,
                byte => Some(Lexeme::Byte(byte)),
            };
        }
    }
}
