//! Prices as a map's author wrote them.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;

use crate::Problem;
use crate::scalar::scalar;
use crate::units::Num;

/// A kind of coin. What it is worth is for each game to say.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Coin {
    Platinum,
    Gold,
    Electrum,
    Silver,
    Copper,
}

/// So many of each coin, such as `5 gp 3 sp`. The coins are kept apart, since games differ on how many silver make a gold.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Price {
    /// By coin. A thousandth of a gold piece is finer than any game's least coin.
    thousandths: [u32; Coin::ALL.len()],
}

impl Coin {
    pub const ALL: [Self; 5] = [Self::Platinum, Self::Gold, Self::Electrum, Self::Silver, Self::Copper];

    /// `gp`, `sp` and so on.
    pub fn name(self) -> &'static str {
        self.spellings()[0]
    }

    fn spellings(self) -> [&'static str; 3] {
        match self {
            Self::Platinum => ["pp", "platinum", "p"],
            Self::Gold => ["gp", "gold", "g"],
            Self::Electrum => ["ep", "electrum", "e"],
            Self::Silver => ["sp", "silver", "s"],
            Self::Copper => ["cp", "copper", "c"],
        }
    }
}

impl FromStr for Coin {
    type Err = Problem;
    fn from_str(text: &str) -> Result<Self, Problem> {
        let plain = text.to_lowercase().replace('.', "");
        let words = plain.split_whitespace().collect_vec();
        let word = match words[..] {
            [word] | [word, "piece" | "pieces" | "coin" | "coins"] => word,
            _ => "",
        };
        let is_meant = |coin: &Self| {
            coin.spellings()
                .iter()
                .any(|&it| word == it || it.len() > 1 && word.strip_suffix('s') == Some(it))
        };
        Self::ALL.into_iter().find(is_meant).ok_or_else(|| {
            Problem::new(format!("unknown coin `{}`", text.trim())).help("write pp, gp, ep, sp or cp")
        })
    }
}

impl Price {
    pub const FREE: Self = Self { thousandths: [0; Coin::ALL.len()] };
    /// The most of each coin in one price.
    pub const MOST_COINS: i64 = 1_000_000;

    /// Reads a price in which a bare number counts coins of this kind.
    pub fn read(text: &str, bare: Coin) -> Result<Self, Problem> {
        const BY_THE_HEAD: [&str; 6] = ["each", "a head", "per head", "per person", "/head", "/person"];
        let (text, lower) = (text.trim(), text.trim().to_lowercase());
        if ["free", "none", "nothing"].contains(&lower.as_str()) {
            return Ok(Self::FREE);
        }
        let no_price = || {
            Problem::new(format!("`{text}` is not a price"))
                .help("write a number and its coin, such as `2 sp`")
        };
        let mut rest = BY_THE_HEAD.iter().find_map(|words| lower.strip_suffix(words)).unwrap_or(&lower);
        let mut amounts = Vec::new();
        while !rest.is_empty() {
            let (number, after) = rest.split_at(rest.find(char::is_alphabetic).unwrap_or(rest.len()));
            let (coin, after) = after.split_at(after.find(char::is_numeric).unwrap_or(after.len()));
            let coin = coin.trim_end().trim_end_matches(" and").trim_end_matches([',', '+', '&', ' ']);
            let count: Num = number.parse().map_err(|problem: Problem| match problem.help {
                Some(_) => problem,
                None => no_price(),
            })?;
            let coin = match coin {
                "" if amounts.is_empty() => bare,
                "" => return Err(no_price()),
                coin => coin.parse()?,
            };
            amounts.push((coin, count));
            rest = after;
        }
        if amounts.is_empty() || !amounts.iter().map(|(coin, _)| coin).all_unique() {
            return Err(no_price());
        }
        let mut price = Self::FREE;
        for (coin, count) in amounts {
            if count < Num::ZERO {
                return Err(format!("a price cannot be negative, as `{text}` is").into());
            }
            if count > Num::whole(Self::MOST_COINS) {
                return Err(
                    format!("`{text}` is past the limit for a price, {} coins", Self::MOST_COINS).into()
                );
            }
            price.thousandths[coin as usize] = (count * Num::whole(1000)).round() as u32;
        }
        Ok(price)
    }

    /// How many there are of each coin that it has, from the dearest down.
    pub fn coins(self) -> impl Iterator<Item = (Coin, Num)> {
        let all = Coin::ALL.into_iter().zip(self.thousandths);
        all.filter(|&(_, count)| count > 0).map(|(coin, count)| (coin, Num::ratio(count.into(), 1000)))
    }

    /// This price for a line, shared among its parts by their `sizes`. The shares add up to it exactly.
    pub fn shared(self, sizes: &[f64]) -> Vec<Self> {
        let (all, count) = (sizes.iter().sum::<f64>(), sizes.len());
        let up_to = |share: f64| self.thousandths.map(|whole| (f64::from(whole) * share).round() as u32);
        let ends = sizes.iter().zip(1..).scan(0.0, |so_far, (size, number)| {
            *so_far += size;
            Some(up_to(if all > 0.0 { *so_far / all } else { f64::from(number) / count as f64 }))
        });
        let between = |(from, to): ([u32; 5], [u32; 5])| std::array::from_fn(|coin| to[coin] - from[coin]);
        let shares = [Self::FREE.thousandths].into_iter().chain(ends).tuple_windows().map(between);
        shares.map(|thousandths| Self { thousandths }).collect()
    }
}

/// A bare number is in gold.
impl FromStr for Price {
    type Err = Problem;
    fn from_str(text: &str) -> Result<Self, Problem> {
        Self::read(text, Coin::Gold)
    }
}

impl fmt::Display for Price {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if *self == Self::FREE {
            return f.write_str("free");
        }
        self.coins().map(|(coin, count)| format!("{} {}", count.to_f64(), coin.name())).format(" ").fmt(f)
    }
}

scalar!(Price as text, "gold pieces, or a price with its coins: \"2 sp\", \"5 gp 3 sp\"");

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn prices_are_read_as_typed_and_written_plainly() {
        let typed = [
            ("2sp", "2 sp"),
            ("12", "12 gp"),
            ("0,5", "0.5 gp"),
            ("1½ GP", "1.5 gp"),
            ("3 sp, 5 gp", "5 gp 3 sp"),
            ("5 gold and 3 silver pieces", "5 gp 3 sp"),
            ("2 s.p. each", "2 sp"),
            ("4 coppers per head", "4 cp"),
            ("0", "free"),
            ("Free", "free"),
        ];
        for (text, written) in typed {
            let price: Price = text.parse().unwrap();
            assert_eq!((price.to_string().as_str(), written.parse()), (written, Ok(price)), "{text}");
        }
    }

    #[test]
    fn what_is_no_price_says_why() {
        let refused = [
            ("", "is not a price"),
            ("lots", "is not a price"),
            ("5 gp 3", "is not a price"),
            ("2-5 gp", "is not a price"),
            ("2 gp or 3 gp", "unknown coin `gp or`"),
            ("3 crowns", "unknown coin `crowns`"),
            ("1 sp a mile", "unknown coin `sp a mile`"),
            ("1,200 gp", "could mark thousands or decimals"),
            ("-2 sp", "cannot be negative"),
            ("2000000", "past the limit"),
        ];
        for (text, reason) in refused {
            let message = text.parse::<Price>().unwrap_err().to_string();
            assert!(message.contains(reason), "{text}: {message}");
        }
    }

    #[test]
    fn shares_add_up_to_the_whole() {
        let shares = "1 gp".parse::<Price>().unwrap().shared(&[1.0, 1.0, 1.0]);
        assert_eq!(shares.iter().join(", "), "0.333 gp, 0.334 gp, 0.333 gp");
    }
}
