//! Reads an input that is lines of whole numbers, such as a list of cases or of edges.
//!
//! Notes may stand above the input. Notes and the expected answers, one to a line, may stand below
//! it. Within it every line counts, so that a mistyped one is never passed over.

use std::ops::RangeInclusive;

use super::cause::Cause;
use super::error::ReadError;
use super::fields::with_lines;
use super::line::Line;
use super::notation::Notation;
use super::remark::is_gap;

/// A remark beside a number starts with one of these. A title such as `7562 Knights` does not.
const REMARK_MARKS: [char; 4] = ['<', '←', '#', '/'];

/// The lines of an input, which a problem takes one at a time.
pub struct Numbers<'a> {
    unread: &'a [Line<'a>],
    last_read: Option<Line<'a>>,
}

/// Lets `read` take the lines that its format promises, and refuses any input that is left over.
///
/// # Errors
/// If `read` fails, if more input follows what it took, or if the bytes are past a limit.
pub fn read_numbers<T>(
    bytes: &[u8],
    read: impl FnOnce(&mut Numbers<'_>) -> Result<T, ReadError>,
) -> Result<T, ReadError> {
    with_lines(bytes, &Notation::new(&[], &[]), |lines, _| {
        let start = lines.iter().position(|&line| starts_input(line)).ok_or(Cause::NoNumbers)?;
        let mut numbers = Numbers { unread: &lines[start..], last_read: None };
        let input = read(&mut numbers)?;
        let is_input = |line: &&Line<'_>| words(**line).take_while(is_number).nth(1).is_some();
        match numbers.unread.iter().find(is_input) {
            Some(&line) => Err(Cause::MoreThanPromised.at(line)),
            None => Ok(input),
        }
    })
}

impl<'a> Numbers<'a> {
    /// The next line, which must have one number within each of the ranges.
    ///
    /// # Errors
    /// If there is no next line, or it holds anything else.
    pub fn line<const N: usize>(
        &mut self,
        ranges: [RangeInclusive<usize>; N],
    ) -> Result<[usize; N], ReadError> {
        let (line, mut numbers) = (self.line_of(N)?, [0; N]);
        for ((number, word), range) in numbers.iter_mut().zip(words(line)).zip(ranges) {
            *number = number_within(line, word, range)?;
        }
        Ok(numbers)
    }

    /// The next line, which must have this many numbers, all within one range.
    ///
    /// # Errors
    /// If there is no next line, or it holds anything else.
    pub fn row(&mut self, count: usize, range: RangeInclusive<i8>) -> Result<Vec<i8>, ReadError> {
        let line = self.line_of(count)?;
        let cause = Cause::OutOfRange { least: 0, most: *range.end() as usize };
        let number = |word: &str| {
            (word.parse().ok().filter(|number| range.contains(number)))
                .ok_or_else(|| cause.clone().at_byte(line, line.byte_of(word)))
        };
        words(line).map(number).collect()
    }

    /// Holds the number at one place in the last line to a range that another of its numbers has set.
    ///
    /// # Errors
    /// If it is outside that range.
    pub fn narrow(&self, place: usize, range: RangeInclusive<usize>) -> Result<(), ReadError> {
        let word = self.last_read.and_then(|line| Some((line, words(line).nth(place)?)));
        word.map_or(Ok(()), |(line, word)| number_within(line, word, range).map(drop))
    }

    /// Takes the next line if it is a lone 0, and says whether the cases are over. They also are if
    /// nothing follows.
    pub fn takes_closing_zero(&mut self) -> bool {
        let is_zero = self.unread.first().is_some_and(|&line| words(line).eq(["0"]));
        self.unread = &self.unread[usize::from(is_zero)..];
        is_zero || self.unread.is_empty()
    }

    /// The next line, which must be this many numbers.
    fn line_of(&mut self, expected: usize) -> Result<Line<'a>, ReadError> {
        let Some(&line) = self.unread.split_off_first() else {
            let cause = Cause::EndsEarly { expected };
            return Err(self.last_read.map_or(Cause::NoNumbers.into(), |last| cause.at(last)));
        };
        self.last_read = Some(line);
        if let Some(word) = words(line).find(|word| !is_number(word)) {
            return Err(Cause::NotANumber { expected }.at_byte(line, line.byte_of(word)));
        }
        match words(line).count() {
            found if found == expected => Ok(line),
            found => Err(Cause::NumberCount { expected, found }.at(line)),
        }
    }
}

fn number_within(
    line: Line<'_>,
    word: &str,
    range: RangeInclusive<usize>,
) -> Result<usize, ReadError> {
    let cause = Cause::OutOfRange { least: *range.start(), most: *range.end() };
    (word.parse().ok().filter(|number| range.contains(number)))
        .ok_or_else(|| cause.at_byte(line, line.byte_of(word)))
}

fn words(line: Line<'_>) -> impl Iterator<Item = &str> {
    line.text.split(is_gap).filter(|word| !word.is_empty())
}

/// A negative number is one too, so that it is refused for its range.
fn is_number(word: &&str) -> bool {
    let digits = word.strip_prefix(['+', '-', '−', '–']).unwrap_or(word);
    !digits.is_empty() && digits.bytes().all(|digit| digit.is_ascii_digit())
}

/// Whether a line is numbers alone, or numbers and a remark, which must not be dropped as a title.
fn starts_input(line: Line<'_>) -> bool {
    let is_remark = |word: &str| word.starts_with(REMARK_MARKS);
    words(line).next().is_some_and(|word| is_number(&word))
        && words(line).find(|word| !is_number(word)).is_none_or(is_remark)
}

#[cfg(test)]
mod tests {
    use super::*;

    const PLAIN: &str = "2\n8\n0 0\n7 0\n100\n0 0\n30 50\n";

    /// A count, and for each case the side of a board and two cells on it.
    fn cases(bytes: &[u8]) -> Result<Vec<[[usize; 2]; 2]>, ReadError> {
        read_numbers(bytes, |numbers| {
            let [count] = numbers.line([1..=100])?;
            let case = |_| {
                let [side] = numbers.line([4..=300])?;
                let mut cell = || numbers.line([0..=side - 1, 0..=side - 1]);
                Ok([cell()?, cell()?])
            };
            (0..count).map(case).collect()
        })
    }

    #[test]
    fn an_input_reads_the_same_however_it_is_saved() {
        let texts = [
            PLAIN.trim_end().to_owned(),
            format!("\u{feff}{PLAIN}"),
            PLAIN.replace('\n', "\r\n"),
            PLAIN.replace('\n', " \n\t\n\n  "),
            PLAIN.replace(' ', "\t"),
            PLAIN.replace(' ', ", "),
            PLAIN.replace(' ', ";").replace('\n', ";;\n"),
            format!("7562 나이트의 이동\n예제 입력 1\n```\n{PLAIN}```\n예제 출력 1\n5\n28\n"),
            format!("{PLAIN}5\n-1\nit took 10 ms"),
        ];
        let utf16 = texts[1].encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in texts.map(String::into_bytes).into_iter().chain([utf16]) {
            let expected = vec![[[0, 0], [7, 0]], [[0, 0], [30, 50]]];
            assert_eq!(cases(&bytes), Ok(expected), "{:?}", String::from_utf8_lossy(&bytes));
        }
    }

    #[test]
    fn a_refusal_names_the_line_and_the_cause() {
        for (text, message) in [
            ("a note", "there is no line of whole numbers"),
            ("1/8/0 0 0/7 0", "line 3: this line has 3 numbers, not 2"),
            ("1/8/0 O/7 0", "line 3, column 3: not a whole number; this line takes 2"),
            ("1 <- T/8/0 0/7 0", "line 1, column 3: not a whole number; this line takes 1"),
            ("1/8/0 0/7, 8", "line 4, column 4: this number must be from 0 to 7"),
            ("1/8/-1 0/7 0", "line 3, column 1: this number must be from 0 to 7"),
            ("1/99999999999999999999999", "line 2, column 1: this number must be from 4 to 300"),
            ("1/8/0 0", "line 3: the text ends here, but a line of 2 should follow"),
            ("1/8/0 0/7 0/9/1 1/2 2", "line 6: more input follows than the count promised"),
            ("1/8/0 0/7 0/or/1 1 too", "line 6: more input follows than the count promised"),
        ] {
            let error = cases(text.replace('/', "\n").as_bytes()).unwrap_err().to_string();
            assert_eq!(error.lines().next(), Some(message), "{text}");
        }
    }
}
