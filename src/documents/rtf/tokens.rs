//! RTF's syntax.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    Open,
    Close,
    /// A control word, and its number.
    Word(&'a str, Option<i32>),
    /// A byte of text, in the font's code page.
    Byte(u8),
}

pub(super) struct Tokens<'a>(pub &'a [u8]);

impl<'a> Tokens<'a> {
    fn take(&mut self, count: usize) -> &'a [u8] {
        let taken;
        (taken, self.0) = self.0.split_at(count.min(self.0.len()));
        taken
    }

    fn take_ascii(&mut self, count: usize) -> &'a str {
        str::from_utf8(self.take(count)).unwrap_or_default()
    }

    fn control(&mut self) -> Token<'a> {
        let letters = self.0.iter().take_while(|byte| byte.is_ascii_alphabetic()).count();
        if letters == 0 {
            return match self.take_ascii(1) {
                "'" => Token::Byte(u8::from_str_radix(self.take_ascii(2), 16).unwrap_or(b'?')),
                "\n" | "\r" => Token::Word("par", None),
                sign @ ("\\" | "{" | "}") => Token::Byte(sign.as_bytes()[0]),
                sign => Token::Word(sign, None),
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
        Token::Word(word, number)
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            return match *self.take(1).first()? {
                b'{' => Some(Token::Open),
                b'}' => Some(Token::Close),
                b'\\' => Some(self.control()),
                b'\r' | b'\n' | 0 => continue,
                byte => Some(Token::Byte(byte)),
            };
        }
    }
}
