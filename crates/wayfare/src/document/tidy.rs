//! What web pages, chats and word processors do to a file that is pasted through them.

use toml_parser::lexer::TokenKind;

use crate::Source;

const FENCE: &str = "```";
const ODD_SPACES: [char; 4] = ['\u{a0}', '\u{202f}', '\u{3000}', '\u{200b}'];
const CURLY_QUOTES: [char; 3] = ['“', '”', '„'];

impl Source {
    /// This TOML file with plain line ends, spaces and quotes, and any code fence made a comment. None of these can stand in
    /// sound TOML outside its strings and comments, so a sound file is unchanged.
    #[must_use]
    pub fn tidied(&self) -> Self {
        let mut text = String::with_capacity(self.text.len());
        let mut copied = 0;
        for token in toml_parser::Source::new(&self.text).lex() {
            let (start, end) = (token.span().start(), token.span().end());
            let mended = match (token.kind(), &self.text[start..end]) {
                (TokenKind::Newline, "\r") => "\n".to_owned(),
                (TokenKind::Atom, word) if word.starts_with(FENCE) => format!("# {word}"),
                (TokenKind::Atom, word) if !word.is_ascii() => {
                    word.replace(ODD_SPACES, " ").replace(CURLY_QUOTES, "\"")
                }
                _ => continue,
            };
            text.extend([&self.text[copied..start], &mended]);
            copied = end;
        }
        text.push_str(&self.text[copied..]);
        Self::new(&self.name, text)
    }
}
