//! The range of steps that `--steps` gives.

/// `A..B`, with both ends included. Either may be left out.
#[derive(Clone, Copy, Default)]
pub struct Span {
    pub first: usize,
    pub last: Option<usize>,
}

impl Span {
    pub fn parse(text: &str) -> Result<Self, String> {
        let malformed = || tr!("export.error.span");
        let end = |number: &str| match number.trim() {
            "" => Ok(None),
            number => number.parse().map(Some).map_err(|_| malformed()),
        };
        let (first, last) = text.split_once("..").ok_or_else(malformed)?;
        let (first, last) = (end(first)?.unwrap_or(0), end(last)?);
        match last {
            Some(last) if last <= first => Err(tr!("export.error.span_order")),
            _ => Ok(Self { first, last }),
        }
    }
}
