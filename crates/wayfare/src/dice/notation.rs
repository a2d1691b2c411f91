//! Dice as they are written: `d20`, `3d6+2`, `d10x10`, `d%`, `7`, `4d6>=5`.

use std::fmt;
use std::str::FromStr;

use super::Dice;
use crate::Problem;
use crate::scalar::scalar;

impl FromStr for Dice {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        let text = text.trim();
        let plain = text.replace('≥', ">=").replace('≤', "<=");
        match (plain.split_once(">="), plain.split_once("<=")) {
            (Some((dice, least)), _) => Self::summed(dice)?.counting(text, digits(least), None),
            (_, Some((dice, most))) => Self::summed(dice)?.counting(text, Some(1), digits(most).or(Some(0))),
            _ if text.contains(['<', '>']) => {
                Err(Problem::new(format!("`{text}` is not a count of successes"))
                    .help("write it like `4d6>=5` or `3d10<=4`"))
            }
            _ => Self::summed(text),
        }
    }
}

impl Dice {
    /// The same dice, counting the faces from `least` to `most` or to the highest. `text` is all that was typed.
    fn counting(self, text: &str, least: Option<i64>, most: Option<i64>) -> Result<Self, Problem> {
        let (least, most) = (least.unwrap_or(0), most.unwrap_or(self.sides));
        let is_plain = self.count > 0 && (self.times, self.plus) == (1, 0);
        if !is_plain || least < 1 || most > self.sides || !(1..self.sides).contains(&(most - least + 1)) {
            let help = "write it like `4d6>=5` or `3d10<=4`, so that some faces succeed and some do not";
            return Err(Problem::new(format!("`{text}` is not a count of successes")).help(help));
        }
        Ok(Self { successes: Some((least as u16, most as u16)), ..self })
    }

    fn summed(text: &str) -> Result<Self, Problem> {
        let text = text.trim();
        let Some([count, sides, times, plus]) = numbers(&text.to_lowercase().replace(['−', '–'], "-"))
        else {
            let help = "write dice like `d20`, `3d6+2` or `d10x10`, or a whole number";
            return Err(Problem::new(format!("`{text}` is not a roll of dice")).help(help));
        };
        let within = |what: &str, value: i64, least: i64, most: i64| {
            let fits = (least..=most).contains(&value).then_some(value);
            fits.ok_or_else(|| Problem::new(format!("in `{text}`, {what} must be from {least} to {most}")))
        };
        let plus = within("the number", plus, -Self::LARGEST_NUMBER, Self::LARGEST_NUMBER)?;
        if !text.contains(['d', 'D']) {
            return Ok(Self { count: 0, sides: 1, times: 1, plus, successes: None });
        }
        Ok(Self {
            count: within("the number of dice", count, 1, Self::MOST_DICE)?,
            sides: within("the number of sides", sides, 1, Self::MOST_SIDES)?,
            times: within("the multiplier", times, 1, Self::LARGEST_NUMBER)?,
            plus,
            successes: None,
        })
    }
}

/// The count, sides, multiplier and addend, unchecked.
fn numbers(text: &str) -> Option<[i64; 4]> {
    let Some((count, rest)) = text.split_once('d') else {
        return Some([0, 1, 1, signed(text)?]);
    };
    let (rest, plus) = rest.find(['+', '-']).map_or((rest, "0"), |sign| rest.split_at(sign));
    let (sides, times) = rest.split_once(['x', '×', '*']).unwrap_or((rest, "1"));
    let count = if count.is_empty() { 1 } else { digits(count)? };
    let sides = if sides.trim() == "%" { 100 } else { digits(sides)? };
    Some([count, sides, digits(times)?, signed(plus)?])
}

fn signed(text: &str) -> Option<i64> {
    match text.strip_prefix('-') {
        Some(size) => digits(size).map(|size| -size),
        None => digits(text.strip_prefix('+').unwrap_or(text)),
    }
}

fn digits(text: &str) -> Option<i64> {
    let text = text.trim();
    let is_number = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    // A number too long to hold is left for the limits to refuse.
    is_number.then(|| text.parse().unwrap_or(i64::MAX))
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.count {
            0 => return write!(f, "{}", self.plus),
            1 => write!(f, "d{}", self.sides)?,
            count => write!(f, "{count}d{}", self.sides)?,
        }
        match self.successes {
            Some((1, most)) => write!(f, "<={most}")?,
            Some((least, _)) => write!(f, ">={least}")?,
            None => {}
        }
        if self.times != 1 {
            write!(f, "x{}", self.times)?;
        }
        if self.plus != 0 {
            write!(f, "{:+}", self.plus)?;
        }
        Ok(())
    }
}

scalar!(Dice as text, "dice in quotes, such as \"3d6+2\", or a whole number");

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn dice_are_read_as_typed_and_printed_one_way() {
        let cases = [
            ("1D20", "d20"),
            (" 3d6 + 2", "3d6+2"),
            ("1d6−3", "d6-3"),
            ("d10 × 10", "d10x10"),
            ("2d4*10+5", "2d4x10+5"),
            ("d%", "d100"),
            ("-7", "-7"),
            ("4D6 ≥ 5", "4d6>=5"),
            ("d10<=3", "d10<=3"),
        ];
        for (typed, printed) in cases {
            assert_eq!(typed.parse::<Dice>().unwrap().to_string(), printed);
        }
    }

    #[test]
    fn senseless_dice_are_refused() {
        for text in [
            "", "d", "0d6", "d0", "-1d6", "d6x0", "d6+", "d6+1+1", "1 2d6", "d6+1x10", "1.5", "dd6", "d6>=1",
            "d6>=7", "d6<=", "d6+1>=5",
        ] {
            assert!(text.parse::<Dice>().is_err(), "{text}");
        }
        let problem = "101d6".parse::<Dice>().unwrap_err();
        assert_eq!(problem.message, "in `101d6`, the number of dice must be from 1 to 100");
    }

    #[test]
    fn files_may_hold_text_or_a_number() {
        let dice: Vec<Dice> = serde_json::from_str(r#"["2d6", 3]"#).unwrap();
        assert_eq!(serde_json::to_string(&dice).unwrap(), r#"["2d6","3"]"#);
    }

    proptest! {
        #[test]
        fn whatever_is_read_prints_back(text in "[0-9]{0,2}[dD]?[0-9%]{0,3}[x×]?[0-9]{0,2}[-+ ]?[0-9]{0,2}") {
            if let Ok(dice) = text.parse::<Dice>() {
                prop_assert_eq!(dice.to_string().parse(), Ok(dice));
            }
        }
    }
}
