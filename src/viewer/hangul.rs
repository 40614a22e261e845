//! Keys typed with a Korean layout on.

/// The keys that make a character, in lower case. With the two-set Korean layout on, `q` arrives
/// as `ㅂ`, and `d` then `k` as `아`.
pub fn latin(symbol: char) -> String {
    const CONSONANTS: &str =
        "r r rt s sw sg e e f fr fa fq ft fx fv fg a q q qt t t d w w c z x v g";
    const VOWELS: &str = "k o i o j p u p h hk ho hl y n nj np nl b m ml l";
    const INITIALS: &str = "r r s e e f a q q t t d w w c z x v g";
    const FINALS: &str = " r r rt s sw sg e f fr fa fq ft fx fv fg a q qt t t d w c z x v g";
    let nth = |keys: &'static str, place: u32| keys.split(' ').nth(place as usize).unwrap_or("");
    let past = |first: char| u32::from(symbol) - u32::from(first);
    match symbol {
        'ㄱ'..='ㅎ' => nth(CONSONANTS, past('ㄱ')).to_owned(),
        'ㅏ'..='ㅣ' => nth(VOWELS, past('ㅏ')).to_owned(),
        '가'..='힣' => {
            let place = past('가');
            [nth(INITIALS, place / 588), nth(VOWELS, place / 28 % 21), nth(FINALS, place % 28)]
                .concat()
        }
        _ => symbol.to_ascii_lowercase().to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn korean_letters_are_the_keys_that_made_them() {
        let keys: String = "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡㅃㅖ왼값Q"
            .chars()
            .map(latin)
            .collect();
        assert_eq!(keys, "qwertyuiopasdfghjklzxcvbnmqpdhlsrkqtq");
    }
}
