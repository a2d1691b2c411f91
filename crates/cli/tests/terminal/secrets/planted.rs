//! Seeded maps with secrets of every kind.

use wayfare::dice::Draw;

/// In the name of every secret, and of nothing else.
pub const MARK: &str = "hush";
/// Terrain that only secret cells have.
pub const SECRET_GROUND: [&str; 3] = ["jungle", "swamp", "badlands"];
const SIDE: u64 = 7;

pub fn label(draw: Draw) -> String {
    format!("{:02}{:02}", 1 + draw.with(0).below(SIDE), 1 + draw.with(1).below(SIDE))
}

/// A map from Weston to Easton. `seed` settles all that the players know, and `variant` all that they do not.
pub fn map(seed: u64, variant: u64) -> String {
    let (open, secret) = (Draw::new(seed), Draw::new(seed).with_name("secret").with(variant));
    let at = |what: &str| label(secret.with_name(what));
    // The players see where the blanks are. The last lies on every way from west to east.
    let blanks = [(1, open.with(1).below(SIDE)), (5, open.with(2).below(SIDE))];
    let blanks: Vec<_> =
        blanks.into_iter().chain((0..SIDE).map(|row| (3, row)).filter(|_| seed % 2 == 1)).collect();
    let ground = |column: u64, row: u64| {
        let (letters, draw) = if blanks.contains(&(column, row)) { ("jsb", secret) } else { ("ggf", open) };
        letters.as_bytes()[draw.with(column).with(row).below(3) as usize] as char
    };
    let rows: Vec<String> =
        (0..SIDE).map(|row| (0..SIDE).map(|column| ground(column, row)).collect()).collect();
    let blanks: Vec<_> =
        blanks.iter().map(|(column, row)| format!("{:02}{:02}", column + 1, row + 1)).collect();
    let [rows, j, s, b] = [&rows.join("\n"), SECRET_GROUND[0], SECRET_GROUND[1], SECRET_GROUND[2]];
    let [lair, port, tunnel, gate, letters] = ["lair", "port", "tunnel", "gate", "letters"].map(at);
    let (river, ward) = (2 + secret.with_name("river").below(4), 1 + secret.with_name("ward").below(SIDE));
    let bend = label(open.with_name("bend"));
    let shut = if variant == 0 { "line = 'Old Road'" } else { "steps = [['0104', '0204']]" };
    format!(
        "wayfare-map = 1
name = 'The Vale'
scale = '6 mi'
secret = {blanks:?}
notes = ['Hush note {variant}']
key = {{ g = 'grassland', f = 'forest', j = '{j}', s = '{s}', b = '{b}' }}
grid = {{ rows = '''\n{rows}\n''' }}
place = [
  {{ name = 'Weston', at = '0104', kind = 'town' }},
  {{ name = 'Easton', at = '0704', kind = 'town' }},
  {{ name = 'Hush Lair', at = '{lair}', kind = 'cave', secret = true }},
  {{ name = 'Hush Haven', at = '{port}', kind = 'city', port = true, secret = true }},
  {{ name = 'Hush Cellar', at = '0704', kind = 'capital', secret = true }},
]
line = [
  {{ kind = 'trail', name = 'Old Road', through = ['Weston', '{bend}', '0701'] }},
  {{ kind = 'road', name = 'Hush Way', through = ['Weston', '{tunnel}', '0707'], secret = true }},
  {{ kind = 'river', name = 'Hush Water', through = ['0{river}01', '0{river}07'], secret = true }},
  {{ kind = 'portal', name = 'Hush Gate', through = ['{gate}', '0107'], secret = true }},
]
closure = [
  {{ name = 'Hush Ward', cells = ['06{ward:02}'], secret = true }},
  {{ name = 'Hush Frost', cells = ['0201', '0202', '0203', '0204', '0205', '0206', '0207'], seasons = ['winter'], secret = true }},
  {{ name = 'Hush Fall', {shut}, secret = true }},
]
region = [
  {{ name = 'Westshire', ranges = [['0101', '0307']] }},
  {{ name = 'Hush Downs', at = '{letters}', secret = true }},
  {{ name = 'Hush Realm', ranges = [['0{river}01', '0707']], toll = {ward}, secret = true }},
  {{ name = 'Hush Blight', kind = 'zone', ranges = [['0104', '{lair}']], danger = 'deadly', climate = 'cold', secret = true }},
]
"
    )
}
